package dev.terrace.protocol.internal.proto;

/** A generated enum. A number that this version does not know is read as its constant {@code UNRECOGNIZED}. */
public interface ProtoEnum {
    int getNumber();
}
