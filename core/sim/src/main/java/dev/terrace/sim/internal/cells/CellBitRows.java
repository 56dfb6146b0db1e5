package dev.terrace.sim.internal.cells;

import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;

/** Gives one bit for each cell of a map, such as whether it is opaque, in rows of 32 cells. */
@FunctionalInterface
public interface CellBitRows {
    /**
     * The bits of one row of a chunk. Bit i stands for the cell at {@code chunkX * 32 + i}. The arguments may lie
     * beyond the coordinate range.
     */
    int row(int chunkX, int y, int z);

    /** Copies the bits of a square of up to 63 cells a side into {@code rows}. Bit 0 of row 0 is its top-left cell. */
    default void copySquare(int left, int top, int z, int sideCells, long[] rows) {
        Arrays.fill(rows, 0);
        long inSquare = (1L << sideCells) - 1;
        for (int chunkX = left >> ChunkPos.SHIFT; chunkX <= (left + sideCells - 1) >> ChunkPos.SHIFT; chunkX++) {
            int offset = (chunkX << ChunkPos.SHIFT) - left;
            for (int i = 0; i < sideCells; i++) {
                long bits = Integer.toUnsignedLong(row(chunkX, top + i, z));
                rows[i] |= (offset < 0 ? bits >>> -offset : bits << offset) & inSquare;
            }
        }
    }
}
