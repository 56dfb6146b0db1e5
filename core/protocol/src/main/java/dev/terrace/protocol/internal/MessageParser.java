package dev.terrace.protocol.internal;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;

/** Parses untrusted bytes within the protocol's limits. Anything else is a {@link TerraceException}. */
public final class MessageParser {
    private MessageParser() {}

    public static Wire.ClientMessage fromClient(byte[] bytes) {
        return Wire.ClientMessage.parseFrom(
                atMost(Protocol.MAX_CLIENT_MESSAGE_BYTES, bytes), Protocol.MAX_PARSED_BYTES);
    }

    public static Wire.ServerMessage fromServer(byte[] bytes) {
        return Wire.ServerMessage.parseFrom(
                atMost(Protocol.MAX_SERVER_MESSAGE_BYTES, bytes), Protocol.MAX_PARSED_BYTES);
    }

    public static Wire.WholeMap wholeMap(byte[] upload) {
        return Wire.WholeMap.parseFrom(atMost(Protocol.MAX_UPLOAD_BYTES, upload), Protocol.MAX_PARSED_BYTES);
    }

    public static Wire.SwapTiles swapTiles(byte[] upload) {
        return Wire.SwapTiles.parseFrom(atMost(Protocol.MAX_UPLOAD_BYTES, upload), Protocol.MAX_PARSED_BYTES);
    }

    /** A high estimate of the heap that {@link #fromClient} would take for these bytes. */
    public static long parsedBytesFromClient(byte[] bytes) {
        return Wire.ClientMessage.heapBytesOf(bytes);
    }

    static Wire.Bulk bulk(byte[] bytes) {
        return Wire.Bulk.parseFrom(atMost(Protocol.MAX_BULK_BYTES, bytes), Protocol.MAX_PARSED_BYTES);
    }

    private static byte[] atMost(int maxBytes, byte[] bytes) {
        WorldLimits.checkRange("a message's size in bytes", bytes.length, 0, maxBytes);
        return bytes;
    }
}
