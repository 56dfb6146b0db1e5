package dev.terrace.protocol.internal.proto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Encodes fields in one pass: the length of a nested value is put before it once that is known. */
final class ProtoWriter implements FieldSink {
    private static final int MORE = 0x80;
    private static final int VARINT_BITS = 7;
    private static final int MAX_VARINT_BYTES = 10;
    private static final int NOT_PACKING = -1;

    private byte[] bytes = new byte[64];
    private int size;
    private int packedStart = NOT_PACKING;

    int size() {
        return size;
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    @Override
    public void uint32(int field, String name, int value) {
        uint64(field, name, Integer.toUnsignedLong(value));
    }

    @Override
    public void sint32(int field, String name, int value) {
        sint64(field, name, value);
    }

    @Override
    public void fixed32(int field, String name, int value) {
        tag(field, WireType.FIXED32);
        littleEndian(value, Integer.BYTES);
    }

    @Override
    public void uint64(int field, String name, long value) {
        tag(field, WireType.VARINT);
        varint(value);
    }

    @Override
    public void sint64(int field, String name, long value) {
        uint64(field, name, (value << 1) ^ (value >> (Long.SIZE - 1)));
    }

    @Override
    public void float32(int field, String name, float value) {
        fixed32(field, name, Float.floatToRawIntBits(value));
    }

    @Override
    public void float64(int field, String name, double value) {
        tag(field, WireType.FIXED64);
        littleEndian(Double.doubleToRawLongBits(value), Long.BYTES);
    }

    @Override
    public void bool(int field, String name, boolean value) {
        uint64(field, name, value ? 1 : 0);
    }

    @Override
    public void string(int field, String name, String value) {
        bytes(field, name, ByteString.wrap(value.getBytes(UTF_8)));
    }

    @Override
    public void bytes(int field, String name, ByteString value) {
        tag(field, WireType.DELIMITED);
        varint(value.size());
        reserve(value.size());
        value.copyTo(bytes, size);
        size += value.size();
    }

    @Override
    public void constant(int field, String name, ProtoEnum value) {
        uint64(field, name, value.getNumber());
    }

    @Override
    public void message(int field, String name, ProtoMessage value) {
        int start = beginDelimited(field);
        value.writeTo(this);
        endDelimited(start);
    }

    @Override
    public void beginPacked(int field) {
        packedStart = beginDelimited(field);
    }

    @Override
    public void endPacked() {
        endDelimited(packedStart);
        packedStart = NOT_PACKING;
    }

    /** Leaves one byte for the length, which is enough for most values, and returns where the value starts. */
    private int beginDelimited(int field) {
        tag(field, WireType.DELIMITED);
        varint(0);
        return size;
    }

    private void endDelimited(int start) {
        int length = size - start;
        int moreLengthBytes = WireType.varintBytes(length) - 1;
        if (moreLengthBytes > 0) {
            reserve(moreLengthBytes);
            System.arraycopy(bytes, start, bytes, start + moreLengthBytes, length);
            size += moreLengthBytes;
        }
        putVarint(start - 1, length);
    }

    private void tag(int field, int wireType) {
        if (packedStart == NOT_PACKING) {
            varint(WireType.tag(field, wireType));
        }
    }

    private void varint(long value) {
        reserve(MAX_VARINT_BYTES);
        size = putVarint(size, value);
    }

    /** Returns the index after it. */
    private int putVarint(int index, long value) {
        int next = index;
        long rest = value;
        for (; (rest & -MORE) != 0; rest >>>= VARINT_BITS) {
            bytes[next++] = (byte) (rest | MORE);
        }
        bytes[next] = (byte) rest;
        return next + 1;
    }

    private void littleEndian(long value, int count) {
        reserve(count);
        for (int i = 0; i < count; i++) {
            bytes[size++] = (byte) (value >> (Byte.SIZE * i));
        }
    }

    private void reserve(int count) {
        if (count > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + count + MAX_VARINT_BYTES));
        }
    }
}
