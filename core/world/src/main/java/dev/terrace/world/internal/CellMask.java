package dev.terrace.world.internal;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A set of the cells of one chunk. Immutable. */
public final class CellMask {
    public static final CellMask ALL = ofRows(row -> -1);
    public static final CellMask NONE = ofRows(row -> 0);

    private final int[] rows = new int[ChunkPos.SIDE_CELLS];

    private CellMask() {}

    /** From the bits of each row, in which bit x is the cell x from the chunk's left edge. */
    public static CellMask ofRows(IntUnaryOperator bitsOfRow) {
        CellMask mask = new CellMask();
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            mask.rows[row] = bitsOfRow.applyAsInt(row);
        }
        return mask;
    }

    /** From a test of each cell's row-by-row index. */
    public static CellMask ofCells(IntPredicate contains) {
        CellMask mask = new CellMask();
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            mask.rows[cell >> ChunkPos.SHIFT] |= contains.test(cell) ? 1 << (cell % ChunkPos.SIDE_CELLS) : 0;
        }
        return mask;
    }

    /** The cells that some changes touch, in any layer. */
    public static CellMask ofChanges(List<CellChange> changes) {
        CellMask mask = new CellMask();
        for (CellChange change : changes) {
            mask.rows[change.cell() >> ChunkPos.SHIFT] |= 1 << (change.cell() % ChunkPos.SIDE_CELLS);
        }
        return mask;
    }

    /**
     * The part of a block of cells that lies in a chunk.
     *
     * @param block a row of bits for each of its rows
     * @param left its first column, counted from the chunk's left edge
     * @param top its first row, counted from the chunk's top edge
     */
    public static CellMask ofBlock(long[] block, int left, int top) {
        if (left <= -Long.SIZE || left >= ChunkPos.SIDE_CELLS || top <= -block.length || top >= ChunkPos.SIDE_CELLS) {
            return NONE;
        }
        CellMask mask = new CellMask();
        int end = Math.min(ChunkPos.SIDE_CELLS, top + block.length);
        for (int row = Math.max(0, top); row < end; row++) {
            mask.rows[row] = (int) (left < 0 ? block[row - top] >>> -left : block[row - top] << left);
        }
        return mask;
    }

    public int row(int row) {
        return rows[row];
    }

    public boolean contains(int cell) {
        return (rows[cell >> ChunkPos.SHIFT] >>> (cell % ChunkPos.SIDE_CELLS) & 1) != 0;
    }

    public boolean containsAll(CellMask other) {
        int missing = 0;
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            missing |= other.rows[row] & ~rows[row];
        }
        return missing == 0;
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    public CellMask with(CellMask other) {
        CellMask union = new CellMask();
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            union.rows[row] = rows[row] | other.rows[row];
        }
        return union;
    }

    public CellMask within(CellMask other) {
        return ofRows(row -> rows[row] & other.rows[row]);
    }

    public CellMask without(CellMask other) {
        return ofRows(row -> rows[row] & ~other.rows[row]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellMask mask && Arrays.equals(rows, mask.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }
}
