package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.function.Function;

/** A socket, a walker and the dialect that joins them. */
final class Bot {
    private static final byte[] NOTHING = {};

    private final SocketChannel channel;
    private final Walker walker;
    private final Sightings sightings;
    private final Dialect dialect;
    private byte[] unfinished = NOTHING;

    Bot(int number, SocketChannel channel, Walker walker, Sightings sightings, Function<Seat, Dialect> dialects) {
        this.channel = channel;
        this.walker = walker;
        this.sightings = sightings;
        dialect = dialects.apply(new Seat(number, walker.x(), walker.y(), bytes -> write(channel, bytes), sightings));
    }

    Walker walker() {
        return walker;
    }

    Sightings sightings() {
        return sightings;
    }

    Dialect dialect() {
        return dialect;
    }

    /** Returns whether it took one. */
    boolean step(long nowNanos) {
        Direction way = dialect.mayStep() ? walker.step(nowNanos) : null;
        if (way != null) {
            dialect.step(way, walker.x(), walker.y());
        }
        return way != null;
    }

    /** Reads what has arrived through a buffer that all bots share, and returns how many bytes that was. */
    int read(ByteBuffer shared) throws IOException {
        int count = channel.read(shared.clear().put(unfinished));
        if (count < 0) {
            throw new TerraceException("the server closed a bot's connection");
        }
        dialect.read(shared.flip());
        unfinished = shared.hasRemaining() ? new byte[shared.remaining()] : NOTHING;
        shared.get(unfinished);
        return count;
    }

    private static void write(SocketChannel channel, ByteBuffer bytes) {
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
