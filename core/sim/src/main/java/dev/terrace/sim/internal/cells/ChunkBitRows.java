package dev.terrace.sim.internal.cells;

import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;

/** Bits of cells that are kept chunk by chunk, so that copying a square looks each chunk up only once. */
public record ChunkBitRows(Source source) implements CellBitRows {
    /** Where the bits are kept. */
    @FunctionalInterface
    public interface Source {
        /** All rows of a chunk, which the caller must not change. The arguments may lie beyond the coordinate range. */
        int[] rowsOf(int chunkX, int chunkY, int z);
    }

    @Override
    public int row(int chunkX, int y, int z) {
        return source.rowsOf(chunkX, y >> ChunkPos.SHIFT, z)[y & (ChunkPos.SIDE_CELLS - 1)];
    }

    @Override
    public void copySquare(int left, int top, int z, int sideCells, long[] rows) {
        Arrays.fill(rows, 0);
        long inSquare = (1L << sideCells) - 1;
        for (int chunkY = top >> ChunkPos.SHIFT; chunkY <= (top + sideCells - 1) >> ChunkPos.SHIFT; chunkY++) {
            int down = (chunkY << ChunkPos.SHIFT) - top;
            int end = Math.min(sideCells, down + ChunkPos.SIDE_CELLS);
            for (int chunkX = left >> ChunkPos.SHIFT; chunkX <= (left + sideCells - 1) >> ChunkPos.SHIFT; chunkX++) {
                int across = (chunkX << ChunkPos.SHIFT) - left;
                int[] ofChunk = source.rowsOf(chunkX, chunkY, z);
                for (int i = Math.max(0, down); i < end; i++) {
                    long bits = Integer.toUnsignedLong(ofChunk[i - down]);
                    rows[i] |= (across < 0 ? bits >>> -across : bits << across) & inSquare;
                }
            }
        }
    }
}
