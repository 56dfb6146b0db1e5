package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Function;

/** One simulated player: a {@link RandomWalk}, and the protocol by which it tells a server of that. */
final class LoadBot {
    private final RandomWalk walk;
    private final SeenPlayers seenPlayers;
    private final BotProtocol protocol;

    LoadBot(
            int number,
            Consumer<ByteBuffer> socket,
            RandomWalk walk,
            SeenPlayers seenPlayers,
            Function<BotContext, BotProtocol> protocols) {
        this.walk = walk;
        this.seenPlayers = seenPlayers;
        protocol = protocols.apply(new BotContext(number, walk.x(), walk.y(), socket, seenPlayers));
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
}
