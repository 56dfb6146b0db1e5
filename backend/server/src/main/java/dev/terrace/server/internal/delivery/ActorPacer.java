package dev.terrace.server.internal.delivery;

import dev.terrace.server.internal.connection.ServerLimits;

/**
 * Decides how many bytes of a tick's message may be about actors. The kernel and the routers on the way hide seconds of
 * backlog from the server, so while much is sent it asks for receipts, and sends less when they come late. A client that is
 * sent little is asked for none.
 */
public final class ActorPacer {
    private static final int FIRST_ALLOWANCE_BYTES = 4096;

    /** A round trip may be this much longer than the least, as both ends round to their ticks and links jitter. */
    private static final int TOLERATED_DELAY_TICKS = 2;

    private static final int TICKS_BETWEEN_REQUESTS = 4;
    private static final int UNMEASURED = 0;

    private final boolean takesPackedActors;
    private int allowanceBytes;
    private long leastRoundTripTicks = UNMEASURED;
    private boolean awaitsReceipt;
    private long requestTick = -TICKS_BETWEEN_REQUESTS;
    private int bytesAtRequest;
    private boolean wasShortAtRequest;

    /** A client that does not take packed actors gives no receipts either, and is always allowed the most. */
    public ActorPacer(boolean takesPackedActors) {
        this.takesPackedActors = takesPackedActors;
        allowanceBytes = takesPackedActors ? FIRST_ALLOWANCE_BYTES : ServerLimits.MAX_ACTOR_BYTES_PER_TICK;
    }

    /** Whether the client has asked for {@code packed_actors}. */
    public boolean takesPackedActors() {
        return takesPackedActors;
    }

    public int budgetBytes(long tick) {
        return awaitsReceipt && delayTicks(tick) > TOLERATED_DELAY_TICKS
                ? ServerLimits.MIN_ACTOR_BYTES_PER_TICK
                : allowanceBytes;
    }

    /** Notes what a tick sent, and whether more had to wait. Returns whether its message must ask for a receipt. */
    public boolean sent(int bytes, boolean wasShort, long tick) {
        boolean asks = (wasShort || bytes > ServerLimits.MIN_ACTOR_BYTES_PER_TICK)
                && takesPackedActors
                && !awaitsReceipt
                && tick - requestTick >= TICKS_BETWEEN_REQUESTS;
        if (asks) {
            awaitsReceipt = true;
            requestTick = tick;
            bytesAtRequest = bytes;
            wasShortAtRequest = wasShort;
        }
        return asks;
    }

    /** Takes in a receipt. One that was not asked for is ignored. */
    public void acknowledge(long tick) {
        if (!awaitsReceipt) {
            return;
        }
        awaitsReceipt = false;
        if (leastRoundTripTicks == UNMEASURED || delayTicks(tick) < 0) {
            leastRoundTripTicks = Math.max(1, tick - requestTick);
        }
        if (delayTicks(tick) > TOLERATED_DELAY_TICKS) {
            slowDown();
        } else if (wasShortAtRequest && delayTicks(tick) < TOLERATED_DELAY_TICKS) {
            allowanceBytes = Math.min(allowanceBytes + allowanceBytes / 4, ServerLimits.MAX_ACTOR_BYTES_PER_TICK);
        }
    }

    private void slowDown() {
        if (allowanceBytes == ServerLimits.MIN_ACTOR_BYTES_PER_TICK) {
            // A delay that remains when so little is sent most likely comes of a route that has grown longer.
            leastRoundTripTicks++;
        }
        allowanceBytes =
                Math.max(Math.min(allowanceBytes, bytesAtRequest) * 2 / 3, ServerLimits.MIN_ACTOR_BYTES_PER_TICK);
    }

    private long delayTicks(long tick) {
        return tick - requestTick - leastRoundTripTicks;
    }
}
