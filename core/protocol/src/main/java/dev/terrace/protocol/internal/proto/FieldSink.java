package dev.terrace.protocol.internal.proto;

/** Receives the fields of a message, by number and name. Each method is named after the protobuf type that it takes. */
public interface FieldSink {
    void uint32(int field, String name, int value);

    void sint32(int field, String name, int value);

    void fixed32(int field, String name, int value);

    void uint64(int field, String name, long value);

    void sint64(int field, String name, long value);

    void float32(int field, String name, float value);

    void float64(int field, String name, double value);

    void bool(int field, String name, boolean value);

    void string(int field, String name, String value);

    void bytes(int field, String name, ByteString value);

    void constant(int field, String name, ProtoEnum value);

    void message(int field, String name, ProtoMessage value);

    /** The numbers from here to {@link #endPacked} are the items of one repeated field. */
    void beginPacked(int field);

    void endPacked();
}
