package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A bot's end of a TCP connection. */
final class BotSocket {
    private static final byte[] NOTHING = {};

    private final SocketChannel channel;
    private byte[] unfinished = NOTHING;

    BotSocket(SocketChannel channel) {
        this.channel = channel;
    }

    /** Reads what has arrived through a buffer that all bots share, and returns how many bytes that was. */
    int read(ByteBuffer shared, BotProtocol protocol) throws IOException {
        int count = channel.read(shared.clear().put(unfinished));
        if (count < 0) {
            throw new TerraceException("the server closed a bot's connection");
        }
        protocol.read(shared.flip());
        unfinished = shared.hasRemaining() ? new byte[shared.remaining()] : NOTHING;
        shared.get(unfinished);
        return count;
    }

    void write(ByteBuffer bytes) {
        try {
            channel.write(bytes);
        } catch (IOException e) {
            throw new TerraceException("a bot cannot send: " + e.getMessage(), e);
        }
        if (bytes.hasRemaining()) {
            throw new TerraceException("the server stopped reading");
        }
    }
}
