package dev.terrace.formats.internal.spawn;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/**
 * The layout of an array that holds a sparse set of cells: an int for each row of each chunk, whose bit x is the cell x
 * from the chunk's left edge. It tells which rows touch, across the borders of chunks too.
 */
final class BitRows {
    static final int NONE = -1;

    private static final int SIDE = ChunkPos.SIDE_CELLS;

    private final List<ChunkPos> chunks;
    private final int[] north;
    private final int[] east;
    private final int[] south;
    private final int[] west;

    /** {@code firstRows} gives the index of a chunk's top row by the chunk's key. */
    BitRows(List<ChunkPos> chunks, Long2IntOpenHashMap firstRows) {
        this.chunks = chunks;
        north = neighbours(chunks, firstRows, Direction.N);
        east = neighbours(chunks, firstRows, Direction.E);
        south = neighbours(chunks, firstRows, Direction.S);
        west = neighbours(chunks, firstRows, Direction.W);
    }

    /** The bits of a row, or 0 if the row is {@link #NONE}. */
    static int bits(int[] cells, int row) {
        return row == NONE ? 0 : cells[row];
    }

    int above(int row) {
        return row % SIDE > 0 ? row - 1 : rowOf(north[row / SIDE], SIDE - 1);
    }

    int below(int row) {
        return row % SIDE < SIDE - 1 ? row + 1 : south[row / SIDE];
    }

    int leftOf(int row) {
        return rowOf(west[row / SIDE], row % SIDE);
    }

    int rightOf(int row) {
        return rowOf(east[row / SIDE], row % SIDE);
    }

    int x(int row, int bit) {
        return chunks.get(row / SIDE).minCellX() + bit;
    }

    int y(int row) {
        return chunks.get(row / SIDE).minCellY() + row % SIDE;
    }

    CellPos cell(int row, int bit) {
        return chunks.get(row / SIDE).cell(row % SIDE * SIDE + bit);
    }

    private static int rowOf(int firstRow, int y) {
        return firstRow == NONE ? NONE : firstRow + y;
    }

    private static int[] neighbours(List<ChunkPos> chunks, Long2IntOpenHashMap firstRows, Direction side) {
        return chunks.stream()
                .mapToInt(pos -> firstRows.get(ChunkPos.key(pos.x() + side.dx(), pos.y() + side.dy(), pos.z())))
                .toArray();
    }
}
