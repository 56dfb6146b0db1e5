package dev.terrace.world.chunk;

import dev.terrace.world.space.ChunkPos;

/** Generates the chunks of a map, each from its address alone. Several threads call it at once, in any order. */
@FunctionalInterface
public interface ChunkGenerator {
    /** Generates one chunk. The same address must always give the same chunk. */
    Chunk generate(ChunkPos pos);
}
