package dev.terrace.server.internal.delivery;

import dev.terrace.world.internal.Bytes;
import java.util.ArrayDeque;
import java.util.Queue;

/** One client's bulk stream. Messages are chosen only when there is room for them, so nothing stale is ever queued. */
public final class BulkChannel {
    private final Pacer pacer = new Pacer();
    private final Queue<byte[]> chosen = new ArrayDeque<>();
    private final Bytes.Writer piece = new Bytes.Writer(0);
    private final boolean wantsZlib;
    private int sentOfFirst;
    private long unsentBytes;
    private int budgetBytes;

    public BulkChannel(boolean wantsZlib) {
        this.wantsZlib = wantsZlib;
    }

    /** Whether the client takes chunks as zlib streams, for lack of zstd. */
    public boolean wantsZlib() {
        return wantsZlib;
    }

    /** Starts a tick. */
    public void begin(long tick) {
        budgetBytes = pacer.budgetBytes(tick);
    }

    /** Whether this tick's piece can take the start of another message. */
    public boolean hasRoom() {
        return unsentBytes < budgetBytes;
    }

    public void add(byte[] framedMessage) {
        chosen.add(framedMessage);
        unsentBytes += framedMessage.length;
    }

    /** Ends a tick, and returns its piece of the stream, which is valid until the next. */
    public Bytes.Writer take(long tick) {
        piece.clear();
        for (byte[] first; piece.size() < budgetBytes && (first = chosen.peek()) != null; ) {
            int count = Math.min(first.length - sentOfFirst, budgetBytes - piece.size());
            piece.raw(first, sentOfFirst, count);
            sentOfFirst += count;
            if (sentOfFirst == first.length) {
                chosen.remove();
                sentOfFirst = 0;
            }
        }
        unsentBytes -= piece.size();
        pacer.sent(piece.size(), tick);
        return piece;
    }

    public void acknowledge(long receivedBytes, int busyMs, long tick) {
        pacer.acknowledge(receivedBytes, busyMs, tick);
    }

    public boolean isEmpty() {
        return chosen.isEmpty();
    }

    /** Drops what is unsent, even the rest of a message. The client must be told that it entered a map. */
    public void restart() {
        chosen.clear();
        sentOfFirst = 0;
        unsentBytes = 0;
    }
}
