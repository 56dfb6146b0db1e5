package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The changes to one chunk that the store may not have yet. Any thread may use it.
 *
 * @param latest the latest write of the chunk, or null
 * @param purges the purges that came after that, of any map and level
 */
record UnsavedChunk(String map, ChunkPos pos, @Nullable Write latest, List<Write.Purge> purges) {
    /** The chunk with these changes made, or null for none. {@code stored} is asked only if need be. */
    @Nullable
    PackedChunk applyTo(Supplier<@Nullable PackedChunk> stored) {
        PackedChunk chunk = latest instanceof Write.Tiles tiles ? tiles.chunk() : stored.get();
        for (Write.Purge purge : purges) {
            if (chunk != null && purge.map().equals(map) && purge.z() == pos.z()) {
                chunk = purged(chunk, purge.layerId());
            }
        }
        return chunk;
    }

    /** What the store will hold once it has purged this layer, or for null the whole level. */
    private static @Nullable PackedChunk purged(PackedChunk chunk, @Nullable Integer layerId) {
        try {
            return layerId == null ? null : PackedChunk.of(chunk.unpack().withoutLayer(layerId));
        } catch (TerraceException damaged) {
            // The store keeps a damaged chunk as it is, too.
            return chunk;
        }
    }
}
