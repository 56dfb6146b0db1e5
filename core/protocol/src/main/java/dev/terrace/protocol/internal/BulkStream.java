package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.Bytes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Frames {@code Bulk} messages, and puts them together again from pieces that are cut anywhere. */
public final class BulkStream {
    private static final int MORE = 0x80;
    private static final int MAX_LENGTH_BITS = 28;

    private int length;
    private int lengthBits;
    private byte @Nullable [] message;
    private int filled;

    /** The message after its length, as it stands in the stream. */
    public static byte[] frame(Wire.Bulk.Builder bulk) {
        byte[] message = bulk.build().toByteArray();
        Bytes.Writer out = new Bytes.Writer(message.length + Integer.BYTES);
        out.varint(message.length);
        out.raw(message, 0, message.length);
        return out.toArray();
    }

    /** Takes the next piece, and hands on each message that it completes. */
    public void read(ByteString piece, Consumer<Wire.Bulk> reader) {
        int position = 0;
        while (position < piece.size()) {
            byte[] target = message;
            if (target == null) {
                readLength(piece.byteAt(position++));
                continue;
            }
            int count = Math.min(target.length - filled, piece.size() - position);
            piece.substring(position, position + count).copyTo(target, filled);
            position += count;
            filled += count;
            if (filled == target.length) {
                reset();
                reader.accept(MessageParser.bulk(target));
            }
        }
    }

    /** Drops an unfinished message. */
    public void reset() {
        length = 0;
        lengthBits = 0;
        message = null;
        filled = 0;
    }

    private void readLength(byte next) {
        length |= (next & (MORE - 1)) << lengthBits;
        lengthBits = WorldLimits.checkRange("a length's size in bits", lengthBits + 7L, 0, MAX_LENGTH_BITS);
        if ((next & MORE) == 0) {
            message = new byte[WorldLimits.checkRange("a bulk message's size", length, 1, Protocol.MAX_BULK_BYTES)];
        }
    }
}
