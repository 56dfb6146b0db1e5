package dev.terrace.generate;

import dev.terrace.generate.internal.Generators;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;

/**
 * The generators that ship with Terrace. A game returns them from {@code generatorFor} to serve maps that
 * {@code terrace generate} or a template made.
 */
public final class BuiltInGenerators {
    private BuiltInGenerators() {}

    /**
     * Returns the generator that a map names, or throws a {@link TerraceException} if that name or version is not built
     * in.
     */
    public static ChunkGenerator of(Generation generation) {
        return Generators.of(generation);
    }
}
