package dev.terrace.server.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** The tasks of one parallel phase, in runs of consecutive items. Each run goes to the first thread that claims it. */
final class TaskBatches<T> {
    private final class Batch {
        final List<T> items;
        final AtomicBoolean claimed = new AtomicBoolean();
        final List<Runnable> effects = new ArrayList<>(0);

        long tookNanos;

        Batch(List<T> items) {
            this.items = items;
        }

        void runTasks() {
            long startNanos = System.nanoTime();
            for (T item : items) {
                try {
                    task.accept(item);
                } catch (RuntimeException | Error failure) {
                    effects.add(() -> {
                        throw failure;
                    });
                }
            }
            tookNanos = System.nanoTime() - startNanos;
        }
    }

    private final List<Batch> batches = new ArrayList<>();
    private final Consumer<T> task;
    private final TickPhase phase;
    private final Semaphore finished;

    TaskBatches(List<T> items, int mostBatches, Consumer<T> task, TickPhase phase) {
        this.task = task;
        this.phase = phase;
        int count = Math.min(mostBatches, items.size());
        for (int i = 0; i < count; i++) {
            batches.add(new Batch(items.subList(items.size() * i / count, items.size() * (i + 1) / count)));
        }
        finished = new Semaphore(1 - count);
    }

    /**
     * Runs the batches that no other thread has claimed. Each thread begins with a share of its own, so an item mostly
     * stays with one processor and its cache from tick to tick.
     */
    void runUnclaimed(int thread, int threads) {
        int first = batches.size() * thread / threads;
        int next = first;
        while (next < batches.size() && tryToRun(batches.get(next))) {
            next++;
        }
        // Others' shares are taken from the end, which their owners reach last.
        for (int back = 1; back <= batches.size(); back++) {
            boolean unused = tryToRun(batches.get(Math.floorMod(first - back, batches.size())));
        }
    }

    /** Sleeps until all batches have run. */
    void await() {
        finished.acquireUninterruptibly();
    }

    /** The time that all threads together have spent on the tasks. */
    long workNanos() {
        return batches.stream().mapToLong(batch -> batch.tookNanos).sum();
    }

    /** An {@link Error} ends the server, so only an exception lets the later effects run. */
    void runEffects() {
        RuntimeException first = null;
        for (Batch batch : batches) {
            for (Runnable effect : batch.effects) {
                try {
                    effect.run();
                } catch (RuntimeException e) {
                    first = Objects.requireNonNullElse(first, e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private boolean tryToRun(Batch batch) {
        if (batch.claimed.get() || batch.claimed.getAndSet(true)) {
            return false;
        }
        try {
            phase.runBatch(batch::runTasks, batch.effects);
        } finally {
            finished.release();
        }
        return true;
    }
}
