package dev.terrace.world.chunk;

import dev.terrace.world.space.ChunkPos;

/** Makes the land of a map from addresses alone. Several threads call it at once, in any order. */
@FunctionalInterface
public interface ChunkGenerator {
    /** The same address always gives the same chunk. */
    Chunk generate(ChunkPos pos);
}
