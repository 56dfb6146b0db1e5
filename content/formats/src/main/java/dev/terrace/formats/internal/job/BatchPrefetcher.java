package dev.terrace.formats.internal.job;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Converts a list in order on a thread of its own, one batch ahead of the thread that takes the results. */
final class BatchPrefetcher<I, O> implements AutoCloseable {
    private final List<I> inputs;
    private final Function<I, O> conversion;
    private final int batchSize;
    private final ExecutorService worker =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "terrace-import"));
    private Iterator<O> ready = Collections.emptyIterator();
    private CompletableFuture<List<O>> coming;
    private int started;

    BatchPrefetcher(List<I> inputs, Function<I, O> conversion, int batchSize) {
        this.inputs = inputs;
        this.conversion = conversion;
        this.batchSize = batchSize;
        coming = startBatch();
    }

    /** The next result. It throws whatever the conversion threw. */
    O next() {
        if (!ready.hasNext()) {
            try {
                ready = coming.join().iterator();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException failure ? failure : e;
            }
            coming = startBatch();
        }
        return ready.next();
    }

    /** Waits for the batch that is under way, so that what it uses can be closed next. */
    @Override
    public void close() {
        coming.exceptionally(failure -> List.of()).join();
        worker.shutdown();
    }

    private CompletableFuture<List<O>> startBatch() {
        List<I> batch = inputs.subList(started, Math.min(inputs.size(), started + batchSize));
        started += batch.size();
        return CompletableFuture.supplyAsync(
                () -> batch.stream().map(conversion).toList(), worker);
    }
}
