package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Supplier;

/**
 * Runs jobs on an executor, and hands their results to the frame thread at one point. Those of chunks run nearest first,
 * and after all others, since an image that waited behind far chunks would keep the near ones from being shown.
 */
public final class NearestFirstExecutor {
    /** Work on one chunk. {@code work} runs on a worker and returns what the frame thread is then to do. */
    private record Job(long key, Supplier<Runnable> work, Runnable whenSkipped) {}

    private final Executor executor;
    private final MemoryBudget.Account backlog;
    private final List<Job> waiting = new ArrayList<>();
    private final Queue<Supplier<Runnable>> urgent = new ArrayDeque<>();
    private final Queue<Runnable> results = new LinkedBlockingDeque<>();
    private volatile Viewpoint viewpoint = new Viewpoint(0, 0, 0, 0, 0, 0);
    private int unfinished;

    NearestFirstExecutor(Executor executor, MemoryBudget budget) {
        backlog = budget.account("work that waits");
        this.executor = executor;
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    void moveTo(Viewpoint next) {
        viewpoint = next;
    }

    /** Queues a chunk's job. If the camera has left the chunk when its turn comes, it is skipped. */
    void submit(long key, Supplier<Runnable> work, Runnable whenSkipped) {
        synchronized (waiting) {
            waiting.add(new Job(key, work, whenSkipped));
        }
        addTurn();
    }

    /** Queues a job that is never skipped. */
    void submit(Supplier<Runnable> work) {
        synchronized (waiting) {
            urgent.add(work);
        }
        addTurn();
    }

    /** The same for a job that holds on to so much of the heap until it has run. */
    void submitHolding(long heapBytes, Supplier<Runnable> work) {
        backlog.spend(MemoryBudget.OVERHEAD_BYTES + heapBytes);
        submit(() -> {
            try {
                return work.get();
            } finally {
                backlog.refund(MemoryBudget.OVERHEAD_BYTES + heapBytes);
            }
        });
    }

    /** Queues a job that has no result. */
    void execute(long heapBytes, Runnable work) {
        submitHolding(heapBytes, () -> {
            work.run();
            return () -> {};
        });
    }

    /** Makes finished work visible. A job's failure is thrown here. */
    public void publish() {
        // Only what was queued before, so that a frame cannot be kept here by the jobs that it starts.
        for (int left = unfinished; left > 0 && !results.isEmpty(); left--) {
            unfinished--;
            results.remove().run();
        }
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    private void addTurn() {
        unfinished++;
        executor.execute(() -> results.add(resultOf(takeNext())));
    }

    private static Runnable resultOf(Supplier<Runnable> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    // The camera moves while jobs wait, so the choice is made now, not when they were queued.
    private Supplier<Runnable> takeNext() {
        Viewpoint from = viewpoint;
        synchronized (waiting) {
            if (!urgent.isEmpty()) {
                return urgent.remove();
            }
            int nearest = 0;
            for (int i = 1; i < waiting.size(); i++) {
                if (from.distanceSquared(waiting.get(i).key())
                        < from.distanceSquared(waiting.get(nearest).key())) {
                    nearest = i;
                }
            }
            Job job = waiting.remove(nearest);
            return from.isNear(job.key()) ? job.work() : job::whenSkipped;
        }
    }
}
