package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;

/** The cells in which a bot has been sent a tile. The crowd's map never loses one. */
final class FilledCells {
    private final Long2ObjectOpenHashMap<CellMask> byChunk = new Long2ObjectOpenHashMap<>();

    void read(Wire.Bulk bulk) {
        if (bulk.hasChunkOffer()) {
            byChunk.remove(ValueCodec.chunk(bulk.getChunkOffer().getAt()).key());
        } else if (bulk.hasChunkBody()) {
            Wire.ChunkBody body = bulk.getChunkBody();
            Chunk chunk = new PackedChunk(
                            ValueCodec.hash(body.getHash()), body.getBody().toByteArray())
                    .unpack();
            byChunk.put(
                    ValueCodec.chunk(body.getAt()).key(),
                    CellMask.ofCells(cell -> !chunk.get(0, cell).isEmpty()));
        } else if (bulk.hasChunkDelta()) {
            Wire.ChunkDelta delta = bulk.getChunkDelta();
            byChunk.merge(
                    ValueCodec.chunk(delta.getAt()).key(),
                    CellMask.ofChanges(EditCodec.decodeDelta(delta)),
                    CellMask::with);
        }
    }

    boolean contains(int x, int y) {
        return byChunk.getOrDefault(ChunkPos.keyContaining(x, y, 0), CellMask.NONE)
                .contains(ChunkPos.cellIndex(x, y));
    }
}
