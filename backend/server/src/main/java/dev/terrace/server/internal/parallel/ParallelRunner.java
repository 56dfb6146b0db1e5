package dev.terrace.server.internal.parallel;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Runs the parallel phases of one server's ticks, by the rules of {@link TickPhase}. Tick thread only. */
public final class ParallelRunner {
    /** Small batches let threads finish together, although tasks differ in cost and helpers start late. */
    private static final int BATCHES_PER_THREAD = 32;

    /** About how many ticks the mean of their work covers. */
    private static final int MEAN_TICKS = 8;

    private final TickThreads threads;
    private final TickPhase phase;

    /** No more are asked for while these have not started, so a busy pool's queue does not grow with each tick. */
    private final AtomicInteger queuedHelpers = new AtomicInteger();

    private long tickWorkNanos;
    private long meanWorkNanos;

    public ParallelRunner(TickThreads threads, TickPhase phase) {
        this.threads = threads;
        this.phase = phase;
    }

    /**
     * Runs a task for each item, and then their side effects in the order of the items. If any of them throws, the rest
     * still run, and the first failure is thrown at the end.
     *
     * @param nanos a rough guess at an item's cost, which decides only how many threads are used
     */
    public <T> void forEach(List<T> items, ToLongFunction<T> nanos, Consumer<T> task) {
        phase.checkSerial();
        int count = meanWorkNanos < threads.busyNanos() ? 1 : threadsFor(items, nanos);
        TaskBatches<T> batches = new TaskBatches<>(items, count == 1 ? 1 : count * BATCHES_PER_THREAD, task, phase);
        phase.setParallel(true);
        try {
            for (int helper = 1 + queuedHelpers.get(); helper < count; helper++) {
                callHelper(batches, helper, count);
            }
        } finally {
            batches.runUnclaimed(0, count);
            batches.await();
            phase.setParallel(false);
        }
        tickWorkNanos += batches.workNanos();
        batches.runEffects();
    }

    public void endTick() {
        meanWorkNanos += (tickWorkNanos - meanWorkNanos) / MEAN_TICKS;
        tickWorkNanos = 0;
    }

    /** The dearest item is left out, since the phase lasts as long as that does with any number of threads. */
    private <T> int threadsFor(List<T> items, ToLongFunction<T> nanos) {
        long total = 0;
        long dearest = 0;
        for (T item : items) {
            long cost = nanos.applyAsLong(item);
            total += cost;
            dearest = Math.max(dearest, cost);
        }
        return Math.min(threads.countFor(total - dearest), Math.max(1, items.size()));
    }

    private void callHelper(TaskBatches<?> batches, int helper, int count) {
        queuedHelpers.incrementAndGet();
        threads.helpers().execute(() -> {
            queuedHelpers.decrementAndGet();
            batches.runUnclaimed(helper, count);
        });
    }
}
