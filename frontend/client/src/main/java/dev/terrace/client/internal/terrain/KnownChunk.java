package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import org.jspecify.annotations.Nullable;

/**
 * One whole version of a chunk. Immutable.
 *
 * @param checkedHash null if a short delta made it. Most such versions last for one step, and are never hashed.
 */
public record KnownChunk(Chunk chunk, @Nullable ContentHash checkedHash, ChunkTraits traits, long heapBytes) {
    private static final int TRAITS_BYTES = MemoryBudget.OVERHEAD_BYTES + Integer.BYTES * ChunkPos.CELLS;
    private static final int LAYER_BYTES = MemoryBudget.OVERHEAD_BYTES + Short.BYTES * ChunkPos.CELLS;
    private static final int STACK_BYTES = 64;
    private static final int TILE_BYTES = 40;

    KnownChunk(Chunk chunk, @Nullable ContentHash checkedHash, ChunkTraits traits) {
        this(chunk, checkedHash, traits, heapBytesOf(chunk));
    }

    public ContentHash hash() {
        return checkedHash != null ? checkedHash : ChunkCodec.hash(chunk);
    }

    private static long heapBytesOf(Chunk chunk) {
        long bytes = TRAITS_BYTES;
        for (ChunkLayer layer : chunk.layers()) {
            bytes += LAYER_BYTES;
            for (TileStack stack : layer.palette()) {
                bytes += STACK_BYTES + (long) TILE_BYTES * stack.tiles().size();
            }
        }
        for (String name : chunk.typeNames()) {
            bytes += STACK_BYTES + (long) Character.BYTES * name.length();
        }
        return bytes;
    }
}
