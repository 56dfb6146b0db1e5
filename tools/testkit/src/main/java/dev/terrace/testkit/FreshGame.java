package dev.terrace.testkit;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A new instance of a game for each start of a server, so that a restart keeps only what was saved. */
final class FreshGame implements Game {
    private final Supplier<Game> maker;
    private Game current;
    private boolean started;

    FreshGame(Supplier<Game> maker) {
        this.maker = maker;
        current = maker.get();
    }

    @Override
    public void start(GameWorld world) {
        current = started ? maker.get() : current;
        started = true;
        current.start(world);
    }

    @Override
    public @Nullable ChunkGenerator generatorFor(Generation generation) {
        return current.generatorFor(generation);
    }
}
