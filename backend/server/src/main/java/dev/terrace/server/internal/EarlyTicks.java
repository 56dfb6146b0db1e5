package dev.terrace.server.internal;

import dev.terrace.server.internal.player.Players;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Lets a few ticks start before their time while a world's owner logs in and nobody plays yet. A login takes turns with
 * the workers, and would wait for the next tick after each of them.
 */
final class EarlyTicks {
    /** How long the tick thread sleeps between two looks at whether a worker has finished. */
    static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** More than a login takes. It bounds what the world's clock gains if the login never ends. */
    private static final int TICKS = 10;

    private final AtomicInteger ticksLeft = new AtomicInteger();

    /** Any thread may call it. */
    void allow() {
        ticksLeft.set(TICKS);
    }

    /** Whether the next tick may be early. Only the tick thread may call it. */
    boolean areAllowed(Players players) {
        return ticksLeft.get() > 0 && !players.hasAnyBeenPlaced();
    }

    /** Counts a tick, early or not. */
    void ticked() {
        if (ticksLeft.get() > 0) {
            ticksLeft.decrementAndGet();
        }
    }
}
