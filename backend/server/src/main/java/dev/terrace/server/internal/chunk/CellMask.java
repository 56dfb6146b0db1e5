package dev.terrace.server.internal.chunk;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.Arrays;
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
        Arrays.setAll(mask.rows, bitsOfRow);
        return mask;
    }

    /** From a test of each cell's row-by-row index. */
    static CellMask ofCells(IntPredicate contains) {
        CellMask mask = new CellMask();
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            mask.rows[cell >> ChunkPos.SHIFT] |= contains.test(cell) ? 1 << (cell % ChunkPos.SIDE_CELLS) : 0;
        }
        return mask;
    }

    public int row(int row) {
        return rows[row];
    }

    public boolean contains(int cell) {
        return (rows[cell >> ChunkPos.SHIFT] >>> (cell % ChunkPos.SIDE_CELLS) & 1) != 0;
    }

    public CellMask within(CellMask other) {
        return ofRows(row -> rows[row] & other.rows[row]);
    }

    public CellMask without(CellMask other) {
        return ofRows(row -> rows[row] & ~other.rows[row]);
    }

    /** A copy of a chunk in which the cells outside this set are empty. */
    Chunk applyTo(Chunk chunk) {
        return equals(ALL)
                ? chunk
                : new Chunk(chunk.layers().stream()
                        .map(layer ->
                                ChunkLayer.of(layer.id(), cell -> contains(cell) ? layer.get(cell) : TileStack.EMPTY))
                        .toList());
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
