package dev.terrace.bench.internal.crowd.load;

/** What the bots did and received during a stretch of time. */
public final class LoadCounts {
    private static final int BUCKETS_PER_MS = 4;
    private static final int MAX_DELAY_MS = 5_000;

    private final long startNanos = System.nanoTime();
    private final int[] delays = new int[MAX_DELAY_MS * BUCKETS_PER_MS + 1];
    private long endNanos;
    private long bytes;
    private long steps;
    private long moves;

    public double seconds() {
        return (double) (endNanos - startNanos) / 1e9;
    }

    /** The bytes read from the sockets, which include the protocol's framing but not TCP's. */
    public long bytes() {
        return bytes;
    }

    /** The number of steps that the bots sent. */
    public long steps() {
        return steps;
    }

    /** The number of other players' moves that the bots received. */
    public long moves() {
        return moves;
    }

    /** A quantile of the time from sending a step until an observer has read it. */
    public double delayMs(double share) {
        int bucket = 0;
        for (long counted = delays[0]; counted < share * (double) moves; counted += delays[bucket]) {
            bucket++;
        }
        return (bucket + 1.0) / BUCKETS_PER_MS;
    }

    void countBytes(int count) {
        bytes += count;
    }

    void countStep() {
        steps++;
    }

    void countMove(long delayNanos) {
        moves++;
        delays[(int) Math.max(0, Math.min(delayNanos * BUCKETS_PER_MS / 1_000_000, delays.length - 1))]++;
    }

    void end() {
        endNanos = System.nanoTime();
    }
}
