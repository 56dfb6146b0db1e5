package dev.terrace.protocol.internal;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.Message;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.io.IOException;

/** Parses untrusted bytes within the protocol's limits. Anything else is a {@link TerraceException}. */
public final class MessageParser {
    private MessageParser() {}

    public static Wire.ClientMessage fromClient(byte[] bytes) {
        return parse(Wire.ClientMessage.getDefaultInstance(), bytes, Protocol.MAX_CLIENT_MESSAGE_BYTES);
    }

    public static Wire.ServerMessage fromServer(byte[] bytes) {
        return parse(Wire.ServerMessage.getDefaultInstance(), bytes, Protocol.MAX_SERVER_MESSAGE_BYTES);
    }

    public static Wire.WholeMap wholeMap(byte[] upload) {
        return parse(Wire.WholeMap.getDefaultInstance(), upload, Protocol.MAX_UPLOAD_BYTES);
    }

    /** A high estimate of the heap that {@link #fromClient} would take for these bytes. */
    public static long parsedBytesFromClient(byte[] bytes) {
        return parsedBytes(Wire.ClientMessage.getDefaultInstance(), bytes);
    }

    @SuppressWarnings("unchecked") // A message's parser makes messages of its own class.
    static <T extends Message> T parse(T type, byte[] bytes, int maxBytes) {
        WorldLimits.checkRange("a message's size in bytes", bytes.length, 0, maxBytes);
        // Nearly all messages are too short to need measuring.
        if ((long) bytes.length * ParsedSize.MAX_GROWTH > Protocol.MAX_PARSED_BYTES
                && parsedBytes(type, bytes) > Protocol.MAX_PARSED_BYTES) {
            throw new TerraceException("a message would take more than " + (Protocol.MAX_PARSED_BYTES >> 20)
                    + " MiB once parsed, which is the limit for a Java heap of this size");
        }
        try {
            CodedInputStream in = open(bytes);
            // Unknown fields would be kept at a far higher cost than known ones, and nothing reads them.
            Message message =
                    DiscardUnknownFieldsParser.wrap(type.getParserForType()).parseFrom(in);
            in.checkLastTagWas(0);
            return (T) message;
        } catch (IOException e) {
            throw malformed(e);
        }
    }

    private static long parsedBytes(Message type, byte[] bytes) {
        try {
            return ParsedSize.of(type.getDescriptorForType(), open(bytes));
        } catch (IOException e) {
            throw malformed(e);
        }
    }

    private static CodedInputStream open(byte[] bytes) {
        CodedInputStream in = CodedInputStream.newInstance(bytes);
        in.setRecursionLimit(Protocol.MAX_NESTING);
        return in;
    }

    private static TerraceException malformed(IOException cause) {
        return new TerraceException("a message is malformed: " + cause.getMessage(), cause);
    }
}
