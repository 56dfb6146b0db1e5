package dev.terrace.protocol.internal;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;

/** Parses untrusted bytes within the protocol's limits. Anything else is a {@link TerraceException}. */
public final class Messages {
    private Messages() {}

    public static Wire.ClientMessage fromClient(byte[] bytes) {
        return parse(Wire.ClientMessage.parser(), bytes, 0, bytes.length, Protocol.MAX_CLIENT_MESSAGE_BYTES);
    }

    public static Wire.ServerMessage fromServer(byte[] bytes) {
        return parse(Wire.ServerMessage.parser(), bytes, 0, bytes.length, Protocol.MAX_SERVER_MESSAGE_BYTES);
    }

    public static Wire.WholeMap wholeMap(byte[] upload) {
        return parse(Wire.WholeMap.parser(), upload, 0, upload.length, Protocol.MAX_UPLOAD_BYTES);
    }

    static <T> T parse(Parser<T> parser, byte[] bytes, int offset, int length, int maxBytes) {
        WorldLimits.checkRange("a message's size in bytes", length, 0, maxBytes);
        try {
            CodedInputStream in = CodedInputStream.newInstance(bytes, offset, length);
            in.setRecursionLimit(Protocol.MAX_NESTING);
            T message = parser.parseFrom(in);
            in.checkLastTagWas(0);
            return message;
        } catch (InvalidProtocolBufferException e) {
            throw new TerraceException("a message is malformed: " + e.getMessage(), e);
        }
    }
}
