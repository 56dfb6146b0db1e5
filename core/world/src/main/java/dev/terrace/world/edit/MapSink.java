package dev.terrace.world.edit;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Takes a whole map, piece by piece. Nothing of it shows until {@link #finish}. Use it from one thread. */
public interface MapSink {
    /** Stores a PNG image, and returns the hash by which pictures name it. */
    ContentHash putAsset(byte[] png);

    /** Stores a chunk, in place of any earlier one at its address. */
    void putChunk(ChunkPos pos, Chunk chunk);

    /**
     * Says which of the source's objects one of the map's is, so that it keeps a game's data when it is imported again. An
     * object that is not identified is known by its kind, name and place.
     */
    default void identify(int objectId, String sourceId) {}

    /** Swaps the map in, in place of any with its name. */
    void finish(MapDefinition map, List<MapObject> objects);
}
