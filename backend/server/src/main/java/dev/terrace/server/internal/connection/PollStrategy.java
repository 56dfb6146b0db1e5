package dev.terrace.server.internal.connection;

import io.netty.channel.DefaultSelectStrategyFactory;
import io.netty.channel.SelectStrategy;
import io.netty.util.IntSupplier;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Lets an event loop sleep between ticks, where a crowd would wake it for every message. No message is used before the
 * next tick anyway, and reading many at once costs far less.
 *
 * <p>The loop sleeps only when it has nothing to do, and for at most half of the time until the next tick. So a loop
 * that can keep up at all has read by then what arrived meanwhile.
 */
final class PollStrategy implements SelectStrategy {
    /** Fewer sockets wake the loop so seldom that sleeping would save nothing. */
    static final int LEAST_SOCKETS = 100;

    /** This is the most that a sleep adds to the answer to an HTTP request or a ping. */
    static final long MAX_SLEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private static final long LEAST_SLEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final SelectStrategy usual = DefaultSelectStrategyFactory.INSTANCE.newSelectStrategy();
    private final LongSupplier spareNanos;
    private final LongConsumer sleep;

    /** {@code spareNanos} says for how long nobody will need what the loop reads, or give it anything to write. */
    PollStrategy(LongSupplier spareNanos, LongConsumer sleep) {
        this.spareNanos = spareNanos;
        this.sleep = sleep;
    }

    @Override
    public int calculateStrategy(IntSupplier poll, boolean hasTasks) throws Exception {
        long sleepNanos = hasTasks ? 0 : Math.min(spareNanos.getAsLong() / 2, MAX_SLEEP_NANOS);
        if (sleepNanos >= LEAST_SLEEP_NANOS) {
            int ready = poll.get();
            if (ready > 0) {
                return ready;
            }
            sleep.accept(sleepNanos);
        }
        return usual.calculateStrategy(poll, hasTasks);
    }
}
