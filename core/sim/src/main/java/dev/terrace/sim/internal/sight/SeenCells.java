package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.cells.ChunkBitRows;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.space.ChunkPos;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The cells that an observer has a line of sight to, on all levels, whether they are lit or not. It is immutable. */
public final class SeenCells {
    private static final int LEVELS = 2 * SimLimits.MAX_DEPTH_LEVELS + 1;

    static final SeenCells NONE = new SeenCells(0, 0, 0);

    private final int left;
    private final int top;
    private final int lowestZ;

    /** For each level, a row of bits for each row of the square around the eye, or null if nothing is seen there. */
    private final long[] @Nullable [] whole = new long[LEVELS][];

    private final long[] @Nullable [] floorOnly = new long[LEVELS][];

    private SeenCells(int left, int top, int eyeZ) {
        this.left = left;
        this.top = top;
        this.lowestZ = eyeZ - SimLimits.MAX_DEPTH_LEVELS;
    }

    /** Extends a field of view up and down through open boundaries, as far as the given levels. */
    static SeenCells of(FieldOfView field, LoadedCells cells, int eyeZ, int minZ, int maxZ) {
        SeenCells seen = new SeenCells(field.left(), field.top(), eyeZ);
        seen.whole[eyeZ - seen.lowestZ] = seen.where(field.seenRows(), cells.loaded(), eyeZ);

        long[] columns = field.clearRows();
        for (int z = eyeZ - 1; z >= minZ; z--) {
            columns = seen.where(without(columns, seen.where(columns, cells.closed(), z + 1)), cells.loaded(), z);
            seen.whole[z - seen.lowestZ] = columns;
        }
        columns = field.clearRows();
        for (int z = eyeZ + 1; z <= maxZ; z++) {
            long[] closed = seen.where(columns, cells.closed(), z);
            seen.floorOnly[z - seen.lowestZ] = seen.where(closed, cells.loaded(), z);
            columns = without(columns, closed);
            seen.whole[z - seen.lowestZ] = columns;
        }
        return seen;
    }

    /** The cells of a chunk whose whole content is seen. */
    public CellMask wholeIn(int chunkX, int chunkY, int z) {
        return partIn(rowsOn(whole, z), chunkX, chunkY);
    }

    /** The cells of a chunk above the observer of which only the underside of the floor is seen. */
    public CellMask floorOnlyIn(int chunkX, int chunkY, int z) {
        return partIn(rowsOn(floorOnly, z), chunkX, chunkY);
    }

    public boolean seesWhole(int x, int y, int z) {
        long[] rows = rowsOn(whole, z);
        long column = (long) x - left;
        long row = (long) y - top;
        return rows != null
                && Math.min(row, column) >= 0
                && Math.max(row, column) < rows.length
                && (rows[(int) row] >>> column & 1) != 0;
    }

    private long @Nullable [] rowsOn(long[] @Nullable [] levels, int z) {
        return z >= lowestZ && z < lowestZ + LEVELS ? levels[z - lowestZ] : null;
    }

    private CellMask partIn(long @Nullable [] rows, int chunkX, int chunkY) {
        return rows == null
                ? CellMask.NONE
                : CellMask.ofBlock(rows, left - (chunkX << ChunkPos.SHIFT), top - (chunkY << ChunkPos.SHIFT));
    }

    /** Keeps only those bits of a square of cells that are also set in {@code test} on one level. */
    private long[] where(long[] columns, ChunkBitRows test, int z) {
        long[] result = new long[columns.length];
        test.copySquare(left, top, z, columns.length, result);
        for (int row = 0; row < columns.length; row++) {
            result[row] &= columns[row];
        }
        return result;
    }

    private static long[] without(long[] columns, long[] others) {
        long[] result = new long[columns.length];
        Arrays.setAll(result, row -> columns[row] & ~others[row]);
        return result;
    }
}
