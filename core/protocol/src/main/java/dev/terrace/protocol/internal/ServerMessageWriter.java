package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.proto.WireType;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.internal.Bytes;

/**
 * Writes a {@code ServerMessage} field by field. Unlike the generated builder it takes parts that are already encoded,
 * so that what many players get is encoded once, and it is used again without allocating.
 */
public final class ServerMessageWriter {

    private static final int FIRST_BUFFER_BYTES = 256;

    /** A larger buffer is given up, or each player who has once asked for a long answer would keep its size. */
    private static final int MAX_KEPT_BUFFER_BYTES = 32 << 10;

    private Bytes.Writer out = new Bytes.Writer(FIRST_BUFFER_BYTES);

    public void number(int field, int value) {
        out.varint(WireType.tag(field, WireType.VARINT));
        out.varint(value);
    }

    public void text(int field, String value) {
        delimitedTag(field);
        out.text(value);
    }

    public void message(int field, ProtoMessage message) {
        byte[] bytes = message.toByteArray();
        delimitedTag(field);
        out.varint(bytes.length);
        out.raw(bytes, 0, bytes.length);
    }

    /** A {@code bytes} or a packed field. Left out if it is empty. */
    public void bytes(int field, Bytes.Writer bytes) {
        if (bytes.size() > 0) {
            delimitedTag(field);
            out.varint(bytes.size());
            out.raw(bytes);
        }
    }

    /** An {@code Actor}, from its id and the encoding of all its other fields. */
    public void actor(int id, byte[] withoutId) {
        withId(Wire.ServerMessage.ACTORS_FIELD_NUMBER, id, withoutId);
    }

    /** A message whose first field is an id, as that of an {@code Actor} is, from the id and the encoding of all its other fields. */
    public void withId(int field, int id, byte[] withoutId) {
        delimitedTag(field);
        out.varint(WireType.varintBytes(WireType.tag(Wire.Actor.ID_FIELD_NUMBER, WireType.VARINT))
                + WireType.varintBytes(id)
                + withoutId.length);
        number(Wire.Actor.ID_FIELD_NUMBER, id);
        out.raw(withoutId, 0, withoutId.length);
    }

    public int sizeBytes() {
        return out.size();
    }

    public boolean isEmpty() {
        return out.size() == 0;
    }

    /** Returns the message, and starts the next. */
    public byte[] finish() {
        byte[] message = out.toArray();
        out.clear();
        if (message.length > MAX_KEPT_BUFFER_BYTES) {
            out = new Bytes.Writer(FIRST_BUFFER_BYTES);
        }
        return message;
    }

    private void delimitedTag(int field) {
        out.varint(WireType.tag(field, WireType.DELIMITED));
    }
}
