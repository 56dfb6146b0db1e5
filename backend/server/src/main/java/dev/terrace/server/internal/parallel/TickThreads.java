package dev.terrace.server.internal.parallel;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

/**
 * The threads that a tick may use.
 *
 * @param count how many, with the tick thread
 * @param helpers where the others come from. It may start a task late or never, as the tick waits for none to start.
 * @param nanosPerHelper how much work it takes to be worth waking one more thread
 * @param busyNanos how much work recent ticks must have had for any to be woken
 */
public record TickThreads(int count, Executor helpers, int nanosPerHelper, int busyNanos) {
    /** Waking a thread and waiting for it takes about a tenth of this. */
    private static final int WORTHWHILE_NANOS = 500_000;

    /**
     * Sharing work costs up to a third more CPU, since processors must fetch what others have written. That buys nothing
     * while one thread does a tick in a small part of its 50 ms.
     */
    private static final int LIVE_BUSY_NANOS = 15_000_000;

    public static final TickThreads ONE = of(1, Runnable::run);

    /**
     * For a server that ticks in real time: one for each processor, while it is busy. All servers of a process share the
     * JDK's pool, which starts threads only on demand.
     */
    public static TickThreads live() {
        return new TickThreads(
                Runtime.getRuntime().availableProcessors(),
                ForkJoinPool.commonPool(),
                WORTHWHILE_NANOS,
                LIVE_BUSY_NANOS);
    }

    /** For a server whose ticks run back to back, and which is therefore always busy. */
    public static TickThreads of(int count, Executor helpers) {
        return new TickThreads(count, helpers, WORTHWHILE_NANOS, 0);
    }

    /** How many should share so much work. */
    int countFor(long nanos) {
        return (int) Math.min(count, 1 + nanos / nanosPerHelper);
    }
}
