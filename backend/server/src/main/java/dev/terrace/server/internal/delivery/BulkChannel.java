package dev.terrace.server.internal.delivery;

import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.Bytes;
import java.util.ArrayDeque;
import java.util.Queue;

/** One client's bulk stream. Messages are chosen only when there is room for them, so nothing stale is ever queued. */
public final class BulkChannel {
    private static final int NOT_ASKED = -1;

    private final Pacer pacer;
    private final Queue<byte[]> chosen = new ArrayDeque<>();
    private final Bytes.Writer piece = new Bytes.Writer(0);
    private final boolean wantsZlib;
    private final boolean wantsShortDeltas;
    private int sentOfFirst;
    private long unsentBytes;
    private long tick;

    /** The pacer is asked only in a tick that has something to send. */
    private int budgetBytes;

    public BulkChannel(boolean wantsZlib, boolean wantsShortDeltas, Pacer pacer) {
        this.pacer = pacer;
        this.wantsZlib = wantsZlib;
        this.wantsShortDeltas = wantsShortDeltas;
    }

    /** Whether the client takes chunks as zlib streams, for lack of zstd. */
    public boolean wantsZlib() {
        return wantsZlib;
    }

    /** Whether the client takes deltas without a hash. */
    public boolean wantsShortDeltas() {
        return wantsShortDeltas;
    }

    /** Starts a tick. */
    public void begin(long tick) {
        this.tick = tick;
        budgetBytes = NOT_ASKED;
    }

    /** Whether this tick's piece can take the start of another message. */
    public boolean hasRoom() {
        return unsentBytes < budgetBytes();
    }

    public void add(byte[] framedMessage) {
        chosen.add(framedMessage);
        unsentBytes += framedMessage.length;
    }

    /** Ends a tick, and writes its piece of the stream. */
    public void writePiece(ServerMessageWriter out) {
        if (unsentBytes == 0 || budgetBytes() == 0) {
            return;
        }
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
        out.bytes(Wire.ServerMessage.BULK_FIELD_NUMBER, piece);
        if (!pacer.sent(piece.size(), tick)) {
            out.number(Wire.ServerMessage.BULK_NEEDS_NO_ACK_FIELD_NUMBER, 1);
        }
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

    private int budgetBytes() {
        if (budgetBytes == NOT_ASKED) {
            budgetBytes = pacer.budgetBytes(tick);
        }
        return budgetBytes;
    }
}
