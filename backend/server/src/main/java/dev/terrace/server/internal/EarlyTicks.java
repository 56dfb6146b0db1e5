package dev.terrace.server.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * Lets a few ticks start before their time while a world's owner logs in and nobody plays yet. A login takes turns with
 * the workers, and would wait for the next tick after each of them.
 */
final class EarlyTicks {
    /** How long the tick thread sleeps between two looks at whether a worker has finished. */
    static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** More than a login takes. It bounds what the world's clock gains if the login never ends. */
    static final int TICKS = 10;

    private final AtomicInteger ticksLeft = new AtomicInteger();
    private final BooleanSupplier anyonePlays;
    private final BooleanSupplier hasWork;

    /** {@code hasWork} says whether another thread has left work for the next tick. */
    EarlyTicks(BooleanSupplier anyonePlays, BooleanSupplier hasWork) {
        this.anyonePlays = anyonePlays;
        this.hasWork = hasWork;
    }

    /** Any thread may call it. */
    void allow() {
        ticksLeft.set(TICKS);
    }

    /** How long the tick thread sleeps before it asks again, or 0 if the next tick starts now. Only that thread may call it. */
    long sleepNanos(long nanosUntilDue) {
        if (ticksLeft.get() == 0 || anyonePlays.getAsBoolean()) {
            return nanosUntilDue;
        }
        return hasWork.getAsBoolean() ? 0 : Math.min(POLL_NANOS, nanosUntilDue);
    }

    /** Counts a tick, early or not. */
    void ticked() {
        if (ticksLeft.get() > 0) {
            ticksLeft.decrementAndGet();
        }
    }
}
