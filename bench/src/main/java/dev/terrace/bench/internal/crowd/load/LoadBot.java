package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.function.Function;

/** One simulated player: a socket, a {@link RandomWalk}, and the protocol that connects them. */
final class LoadBot {
    private static final byte[] NOTHING = {};

    private final SocketChannel channel;
    private final RandomWalk walk;
    private final SeenPlayers seenPlayers;
    private final BotProtocol protocol;
    private byte[] unfinished = NOTHING;

    LoadBot(
            int number,
            SocketChannel channel,
            RandomWalk walk,
            SeenPlayers seenPlayers,
            Function<BotContext, BotProtocol> protocols) {
        this.channel = channel;
        this.walk = walk;
        this.seenPlayers = seenPlayers;
        protocol = protocols.apply(
                new BotContext(number, walk.x(), walk.y(), bytes -> write(channel, bytes), seenPlayers));
    }

    RandomWalk walk() {
        return walk;
    }

    SeenPlayers seenPlayers() {
        return seenPlayers;
    }

    BotProtocol protocol() {
        return protocol;
    }

    /** Takes a step if it can, and returns whether it did. */
    boolean step(long nowNanos) {
        Direction way = protocol.mayStep() ? walk.step(nowNanos) : null;
        if (way != null) {
            protocol.step(way, walk.x(), walk.y());
        }
        return way != null;
    }

    /** Reads what has arrived through a buffer that all bots share, and returns how many bytes that was. */
    int read(ByteBuffer shared) throws IOException {
        int count = channel.read(shared.clear().put(unfinished));
        if (count < 0) {
            throw new TerraceException("the server closed a bot's connection");
        }
        protocol.read(shared.flip());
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
