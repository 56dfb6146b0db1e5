package dev.terrace.server.internal.parallel;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

/**
 * The threads that a tick may use.
 *
 * @param count how many, with the tick thread
 * @param helpers where the others come from. It may start a task late or never, as the tick waits for none to start.
 * @param nanosPerHelper how much work it takes to be worth waking one more thread
 */
public record TickThreads(int count, Executor helpers, int nanosPerHelper) {
    /** Waking a thread and waiting for it takes about a tenth of this. */
    private static final int WORTHWHILE_NANOS = 500_000;

    public static final TickThreads ONE = new TickThreads(1, Runnable::run, WORTHWHILE_NANOS);

    /** One for each processor. All servers of a process share the JDK's pool, which starts threads only on demand. */
    public static TickThreads ofProcessors() {
        return of(Runtime.getRuntime().availableProcessors(), ForkJoinPool.commonPool());
    }

    public static TickThreads of(int count, Executor helpers) {
        return new TickThreads(count, helpers, WORTHWHILE_NANOS);
    }

    /** How many should share so much work. */
    int countFor(long nanos) {
        return (int) Math.min(count, 1 + nanos / nanosPerHelper);
    }
}
