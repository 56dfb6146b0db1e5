package dev.terrace.protocol.internal.proto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a message from untrusted bytes, and throws a {@link TerraceException} if they are malformed. Two bytes can
 * stand for an empty nested message of fifty, so a limit on bytes alone would not protect the heap. The reader therefore
 * keeps a high estimate of what it has allocated. Unknown fields are skipped.
 */
public final class ProtoReader {
    public static final int MAX_NESTING = 64;

    private static final int MORE = 0x80;
    private static final int VARINT_BITS = 7;
    private static final char REPLACEMENT = 0xFFFD;

    /** An object's header and padding, and the reference to it. */
    private static final int MESSAGE_HEAP_BYTES = 40;

    private static final int FIELD_HEAP_BYTES = 4;

    /** A string or byte string and its array, when they are empty. */
    private static final int STRING_HEAP_BYTES = 56;

    /** The list of a repeated field, with its first array. */
    private static final int LIST_HEAP_BYTES = 80;

    /** A boxed number, in a list that has room to grow. */
    private static final int NUMBER_HEAP_BYTES = 24;

    private final byte[] bytes;
    private final long maxHeapBytes;
    private final boolean measuringOnly;
    private int position;
    private int limit;
    private int depth;
    private long heapBytes;

    private ProtoReader(byte[] bytes, long maxHeapBytes, boolean measuringOnly) {
        this.bytes = bytes;
        this.limit = bytes.length;
        this.maxHeapBytes = maxHeapBytes;
        this.measuringOnly = measuringOnly;
    }

    /** Fills {@code empty}, which nothing else may refer to yet, and returns it. */
    public static <M extends ProtoMessage> M read(M empty, byte[] bytes, long maxHeapBytes) {
        return new ProtoReader(bytes, maxHeapBytes, false).fields(empty);
    }

    /** The heap that {@link #read} would take. This takes next to none itself, since it keeps no text or list. */
    public static long measure(ProtoMessage empty, byte[] bytes) {
        ProtoReader in = new ProtoReader(bytes, Long.MAX_VALUE, true);
        in.fields(empty);
        return in.heapBytes;
    }

    public int uint32() {
        return (int) uint64();
    }

    public int sint32() {
        int zigzag = uint32();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    public int fixed32() {
        return (int) littleEndian(Integer.BYTES);
    }

    public long uint64() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += VARINT_BITS) {
            byte next = bytes[take(1)];
            value |= (long) (next & (MORE - 1)) << shift;
            if ((next & MORE) == 0) {
                return value;
            }
        }
        throw malformed("a number is too long");
    }

    public long sint64() {
        long zigzag = uint64();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    public float float32() {
        return Float.intBitsToFloat(fixed32());
    }

    public double float64() {
        return Double.longBitsToDouble(littleEndian(Long.BYTES));
    }

    public boolean bool() {
        return uint64() != 0;
    }

    public String string() {
        int length = length();
        int start = take(length);
        // One letter beyond Latin-1 makes Java keep two bytes for each.
        charge(STRING_HEAP_BYTES + 2L * length);
        if (measuringOnly) {
            return "";
        }
        String text = new String(bytes, start, length, UTF_8);
        if (text.indexOf(REPLACEMENT) >= 0
                && !ByteString.copyFromUtf8(text).equals(ByteString.wrap(bytes, start, length))) {
            throw malformed("a string is not UTF-8");
        }
        return text;
    }

    public ByteString bytes() {
        int length = length();
        int start = take(length);
        charge(STRING_HEAP_BYTES + (long) length);
        // It is copied, or a hash that is kept would hold on to the whole message.
        return measuringOnly ? ByteString.EMPTY : ByteString.wrap(Arrays.copyOfRange(bytes, start, start + length));
    }

    /** Reads into {@code target}, which is new, or holds what came earlier for the same field. */
    public <M extends ProtoMessage> M message(M target) {
        if (++depth > MAX_NESTING) {
            throw malformed("it is nested more than " + MAX_NESTING + " deep");
        }
        int outerLimit = beginDelimited();
        fields(target);
        endDelimited(outerLimit);
        depth--;
        return target;
    }

    /** Adds an item to a repeated field, whose list is null while it is empty. */
    public <T> List<T> append(@Nullable List<T> list, T item) {
        charge((list == null ? LIST_HEAP_BYTES : 0)
                + (item instanceof Number ? NUMBER_HEAP_BYTES : 2 * FIELD_HEAP_BYTES));
        List<T> target = list == null ? new ArrayList<>() : list;
        if (!measuringOnly) {
            target.add(item);
        }
        return target;
    }

    /** Confines reading to the next length-delimited value, and returns what {@link #endDelimited} takes. */
    public int beginDelimited() {
        int length = length();
        int outerLimit = limit;
        limit = position + length;
        return outerLimit;
    }

    public boolean hasMore() {
        return position < limit;
    }

    public void endDelimited(int outerLimit) {
        limit = outerLimit;
    }

    private <M extends ProtoMessage> M fields(M target) {
        charge(MESSAGE_HEAP_BYTES + (long) FIELD_HEAP_BYTES * target.fieldCount());
        while (hasMore()) {
            int tag = uint32();
            if (!target.readField(tag, this)) {
                skip(tag);
            }
        }
        return target;
    }

    private void skip(int tag) {
        if (WireType.fieldOf(tag) == 0) {
            throw malformed("a field has the number 0");
        }
        switch (WireType.of(tag)) {
            case WireType.VARINT -> uint64();
            case WireType.FIXED64 -> take(Long.BYTES);
            case WireType.DELIMITED -> take(length());
            case WireType.FIXED32 -> take(Integer.BYTES);
            default -> throw malformed("a field has the wire type " + WireType.of(tag));
        }
    }

    private int length() {
        long length = uint64();
        if (length < 0 || length > limit - position) {
            throw endsTooSoon();
        }
        return (int) length;
    }

    private long littleEndian(int count) {
        int start = take(count);
        long value = 0;
        for (int i = 0; i < count; i++) {
            value |= (bytes[start + i] & 0xFFL) << (Byte.SIZE * i);
        }
        return value;
    }

    /** Passes over {@code count} bytes, and returns the index of the first. */
    private int take(int count) {
        if (count > limit - position) {
            throw endsTooSoon();
        }
        position += count;
        return position - count;
    }

    private void charge(long moreBytes) {
        heapBytes += moreBytes;
        if (heapBytes > maxHeapBytes) {
            throw new TerraceException("a message would take more than " + (maxHeapBytes >> 20)
                    + " MiB once parsed, which is the limit for a Java heap of this size");
        }
    }

    private static TerraceException endsTooSoon() {
        return malformed("it ends in the middle of a field");
    }

    private static TerraceException malformed(String cause) {
        return new TerraceException("a message is malformed: " + cause);
    }
}
