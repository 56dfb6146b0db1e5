package dev.terrace.render.internal.mesh;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileTypes;
import org.jspecify.annotations.Nullable;

/** What meshing a chunk reads besides the chunk itself. It must not change meanwhile. */
public interface Surroundings {
    /** The level at z, or null. */
    @Nullable
    Level level(int z);

    TileTypes types();

    /** A neighbour, or null if it is not known. Only the isometric view asks: east, south and above. */
    @Nullable
    Chunk chunk(int chunkX, int chunkY, int z);
}
