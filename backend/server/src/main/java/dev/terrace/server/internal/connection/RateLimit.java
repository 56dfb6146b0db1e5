package dev.terrace.server.internal.connection;

/** Allows a burst, and after that a steady rate. */
public final class RateLimit {
    private final int perSecond;
    private final long capacity;
    /** What may still be taken, multiplied by the ticks in a second so that each tick adds a whole number. */
    private long allowance;

    private long lastTick;

    public RateLimit(int perSecond, int burst) {
        this.perSecond = perSecond;
        capacity = (long) burst * ServerLimits.TICKS_PER_SECOND;
        allowance = capacity;
    }

    public boolean tryTake(int amount, long tick) {
        // A connection may pass from one server to another, whose clock is behind.
        allowance = Math.min(capacity, allowance + Math.max(0, tick - lastTick) * perSecond);
        lastTick = tick;
        long cost = (long) amount * ServerLimits.TICKS_PER_SECOND;
        if (allowance < cost) {
            return false;
        }
        allowance -= cost;
        return true;
    }
}
