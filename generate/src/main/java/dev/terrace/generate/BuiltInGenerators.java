package dev.terrace.generate;

import dev.terrace.generate.internal.Generators;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;

/** What a game answers in {@code generatorFor}, to serve maps that {@code terrace generate} or a template made. */
public final class BuiltInGenerators {
    private BuiltInGenerators() {}

    /** Throws a {@link TerraceException} for a name or version that is not built in. */
    public static ChunkGenerator of(Generation generation) {
        return Generators.of(generation);
    }
}
