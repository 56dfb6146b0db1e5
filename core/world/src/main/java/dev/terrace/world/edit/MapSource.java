package dev.terrace.world.edit;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Gives access to a whole map, piece by piece. */
public interface MapSource {
    MapDefinition definition();

    /** Its objects, by ascending id. */
    List<MapObject> objects();

    /** The addresses of a level's chunks that hold a tile, row by row. */
    List<ChunkPos> chunkPositions(int z);

    /** The chunk at an address, which is empty where none is stored. */
    Chunk chunk(ChunkPos pos);

    /**
     * Whether a chunk is stored at an address, even an empty one. On a generated map, a chunk that is not stored is
     * generated.
     */
    default boolean isStored(ChunkPos pos) {
        return !chunk(pos).isEmpty();
    }

    /** The PNG image with this hash. Throws a {@link TerraceException} if it is missing or damaged. */
    byte[] asset(ContentHash hash);
}
