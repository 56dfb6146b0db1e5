package dev.terrace.render.internal.mesh;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileTypes;
import org.jspecify.annotations.Nullable;

/** The data that meshing a chunk reads besides the chunk itself. It must not change while a mesh is built. */
public interface MeshContext {
    /** The level at z, or null. */
    @Nullable
    Level level(int z);

    TileTypes types();

    /**
     * A neighbouring chunk, or null if it is not known. Only the isometric view needs any: those to the east, to the
     * south and above.
     */
    @Nullable
    Chunk chunk(int chunkX, int chunkY, int z);
}
