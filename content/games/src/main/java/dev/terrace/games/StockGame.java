package dev.terrace.games;

import dev.terrace.generate.BuiltInGenerators;
import dev.terrace.script.Scripts;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;
import java.nio.file.Path;

/** What {@code serve}, {@code play} and {@code demo} run: team spawns, a world's scripts and the built-in generators. */
public final class StockGame implements Game {
    private final Path folder;

    private StockGame(Path folder) {
        this.folder = folder;
    }

    public static Game of(Path world) {
        return new StockGame(world);
    }

    @Override
    public void start(GameWorld world) {
        TeamSpawns.start(world);
        Scripts.of(folder).start(world);
    }

    @Override
    public ChunkGenerator generatorFor(Generation generation) {
        return BuiltInGenerators.of(generation);
    }
}
