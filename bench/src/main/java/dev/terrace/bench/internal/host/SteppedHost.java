package dev.terrace.bench.internal.host;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.store.internal.folder.WorldFolder;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;

/** A server that ticks when it is told to, on the caller's thread. */
public final class SteppedHost implements AutoCloseable {
    private final SteppedWorld world;

    public SteppedHost(WorldFolder folder) {
        this(folder, Game.NONE);
    }

    public SteppedHost(WorldFolder folder, Game game) {
        world = new SteppedWorld(folder, game);
    }

    /** {@code disk} must run the store's work at once. */
    public SteppedHost(WorldFolder folder, Executor disk, TickThreads threads) {
        world = new SteppedWorld(folder, Game.NONE, UnaryOperator.identity(), disk, threads);
    }

    public Link.Dialer dialer(boolean builder) {
        return LocalLink.to(link -> world.server().accept(link, builder));
    }

    public Server server() {
        return world.server();
    }

    public void tick() {
        world.tick();
    }

    /** Ticks until the server has nothing left to send. */
    public void settle() {
        world.settle();
    }

    @Override
    public void close() {
        world.close();
    }
}
