package dev.terrace.server.game;

import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;
import org.jspecify.annotations.Nullable;

/** A game's rules. An exception from a listener, timer, rule or command is logged, and the tick goes on. A listener or rule that throws refuses whatever it was asked about. */
@FunctionalInterface
public interface Game {
    /** The engine's rules alone. */
    Game NONE = world -> {};

    /** Called once, before the first tick, to add listeners, timers and NPCs. If it throws, the server does not start. */
    void start(GameWorld world);

    /** What makes the unstored chunks of a map with this generation, or null if this game does not know it. */
    default @Nullable ChunkGenerator generatorFor(Generation generation) {
        return null;
    }

    /** Both games in one server, this one first. */
    default Game and(Game other) {
        Game first = this;
        return new Game() {
            @Override
            public void start(GameWorld world) {
                first.start(world);
                other.start(world);
            }

            @Override
            public @Nullable ChunkGenerator generatorFor(Generation generation) {
                ChunkGenerator generator = first.generatorFor(generation);
                return generator != null ? generator : other.generatorFor(generation);
            }
        };
    }
}
