package dev.terrace.web.internal.platform;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Stands in for the desktop's worker threads: jobs wait here, and each frame runs as many as it has time for. */
public final class FrameJobs implements Executor {
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    @Override
    public void execute(Runnable job) {
        waiting.add(job);
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    /**
     * Runs at least one job, if any waits, and starts none after the deadline on {@link System#nanoTime}. Returns
     * whether time is left.
     */
    public boolean runUntil(long deadlineNanos) {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
            if (System.nanoTime() - deadlineNanos >= 0) {
                return false;
            }
        }
        return true;
    }
}
