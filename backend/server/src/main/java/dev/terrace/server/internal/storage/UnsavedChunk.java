package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The changes to one chunk that the store may not have yet. Any thread may use it.
 *
 * @param latest the latest write of the chunk, or null
 * @param rewrites the rewrites that came after that, of any map and level
 */
record UnsavedChunk(String map, ChunkPos pos, @Nullable Write latest, List<Write.LevelRewrite> rewrites) {
    /** The chunk with these changes made, or null for none. {@code stored} is asked only if need be. */
    @Nullable
    PackedChunk applyTo(Supplier<@Nullable PackedChunk> stored) {
        PackedChunk chunk = latest instanceof Write.Tiles tiles ? tiles.chunk() : stored.get();
        for (Write.LevelRewrite rewrite : rewrites) {
            if (rewrite.map().equals(map) && rewrite.z() == pos.z()) {
                chunk = rewrite.applyTo(pos, chunk);
            }
        }
        return chunk;
    }
}
