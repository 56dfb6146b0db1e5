package dev.terrace.world.edit;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Receives a whole map, piece by piece. None of it takes effect until {@link #finish}. Use it from one thread. */
public interface MapSink {
    /** Stores a PNG image, and returns the hash by which pictures name it. */
    ContentHash putAsset(byte[] png);

    /** Stores a chunk, in place of any earlier one at its address. */
    void putChunk(ChunkPos pos, Chunk chunk);

    /**
     * Records the id that an object has in the source file, so that the object keeps a game's data when the map is
     * imported again. An object without such an id is matched by its kind, name and place.
     */
    default void identify(int objectId, String sourceId) {}

    /**
     * The name that a tileset of the named map has in the world. It is the author's, unless another tileset has that.
     */
    default String nameTileset(String map, TilesetSource source) {
        return source.name();
    }

    /** Gives the world a whole tileset, under a name from {@link #nameTileset}. Call it before {@link #finish}. */
    default void putTileset(Tileset tileset) {}

    /** Completes the map, which replaces any map of the same name. */
    void finish(MapDefinition map, List<MapObject> objects);
}
