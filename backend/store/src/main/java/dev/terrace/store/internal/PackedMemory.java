package dev.terrace.store.internal;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.internal.PackedChunk;

/**
 * What a player remembers of a chunk, as it is stored. Both chunks are packed already, so saving what a step has shown
 * takes no hashing or compression.
 *
 * @param source a version of the map's chunk, which holds unseen cells too
 * @param mask the cells that are remembered as {@code source} has them
 * @param older what is remembered of the other cells
 */
public record PackedMemory(PackedChunk source, CellMask mask, PackedChunk older) {
    public static final PackedMemory EMPTY = of(PackedChunk.EMPTY);

    /** From a chunk that holds only what is remembered. */
    public static PackedMemory of(PackedChunk remembered) {
        return new PackedMemory(remembered, CellMask.ALL, PackedChunk.EMPTY);
    }

    /** The remembered tiles. Throws a {@link TerraceException} if it is damaged. */
    public Chunk unpack() {
        return new MaskedChunk(source.unpack(), mask, older.unpack()).toChunk();
    }

    /** The same as one packed chunk. Damage shows either here or when that is unpacked. */
    public PackedChunk merged() {
        return mask.equals(CellMask.ALL) ? source : PackedChunk.of(unpack());
    }
}
