package dev.terrace.protocol.internal.proto;

/** How a field's value is laid out, which the lowest bits of its tag tell. Groups are not part of proto3. */
public final class WireType {
    public static final int VARINT = 0;
    public static final int FIXED64 = 1;
    public static final int DELIMITED = 2;
    public static final int FIXED32 = 5;

    private static final int BITS = 3;

    private WireType() {}

    public static int tag(int field, int wireType) {
        return field << BITS | wireType;
    }

    /** How many bytes the varint of an unsigned number takes. */
    public static int varintBytes(int value) {
        return 1 + (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value | 1)) / (Byte.SIZE - 1);
    }

    static int of(int tag) {
        return tag & ((1 << BITS) - 1);
    }

    static int fieldOf(int tag) {
        return tag >>> BITS;
    }
}
