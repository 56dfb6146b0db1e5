package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;

/** A bot's end of a TCP connection. */
public final class BotSocket {
    private static final byte[] NOTHING = {};

    private final SocketChannel channel;
    private byte[] unfinished = NOTHING;

    public BotSocket(SocketChannel channel) {
        this.channel = channel;
    }

    /** Reads what has arrived through a buffer that all bots share, and returns how many bytes that was. */
    int read(ByteBuffer shared, BotProtocol protocol) throws IOException {
        return read(shared, shared.capacity(), protocol::read);
    }

    /** The same for at most so many bytes. The reader consumes the complete messages, and leaves the rest. */
    public int read(ByteBuffer shared, int mostBytes, Consumer<ByteBuffer> reader) throws IOException {
        int count = channel.read(
                shared.clear().put(unfinished).limit(Math.min(shared.capacity(), unfinished.length + mostBytes)));
        if (count < 0) {
            throw new TerraceException("the server closed a bot's connection");
        }
        reader.accept(shared.flip());
        unfinished = shared.hasRemaining() ? new byte[shared.remaining()] : NOTHING;
        shared.get(unfinished);
        return count;
    }

    public void write(ByteBuffer bytes) {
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
