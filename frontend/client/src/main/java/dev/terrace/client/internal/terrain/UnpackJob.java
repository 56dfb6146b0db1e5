package dev.terrace.client.internal.terrain;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A worker's job: the next version of a chunk, from a snapshot of its slot. */
record UnpackJob(
        ChunkPos pos,
        ChunkSlot.Base base,
        @Nullable KnownChunk shown,
        List<ChunkSlot.Delta> deltas,
        Level level,
        TileTypes types) {
    /** The new version, or null if it has to be downloaded. */
    @Nullable
    KnownChunk run(ContentCache cache) {
        Chunk chunk = baseChunk(cache);
        if (chunk == null) {
            return null;
        }
        ContentHash hash = baseHash();
        if (!deltas.isEmpty()) {
            for (ChunkSlot.Delta delta : deltas) {
                chunk = chunk.with(delta.changes());
            }
            hash = deltas.get(deltas.size() - 1).result();
            if (hash != null && !hash.equals(ChunkCodec.hash(chunk))) {
                return null;
            }
        }
        return new KnownChunk(chunk, hash, new ChunkTraits(pos, chunk, level, types));
    }

    /** Unpacking has checked it. */
    private @Nullable ContentHash baseHash() {
        if (base instanceof ChunkSlot.Base.Downloaded downloaded) {
            return downloaded.body().hash();
        }
        if (base instanceof ChunkSlot.Base.Offered offered) {
            return offered.hash();
        }
        return base instanceof ChunkSlot.Base.Shown ? requireNonNull(shown).checkedHash() : null;
    }

    private @Nullable Chunk baseChunk(ContentCache cache) {
        if (base instanceof ChunkSlot.Base.Downloaded downloaded) {
            return downloaded.body().unpack();
        }
        if (base instanceof ChunkSlot.Base.Offered offered) {
            byte[] body = cache.get(offered.hash());
            try {
                return body == null ? null : new PackedChunk(offered.hash(), body).unpack();
            } catch (TerraceException truncatedOrForeign) {
                return null;
            }
        }
        return base instanceof ChunkSlot.Base.Shown ? requireNonNull(shown).chunk() : Chunk.EMPTY;
    }
}
