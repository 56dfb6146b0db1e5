package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.cells.CellBitRows;
import dev.terrace.sim.internal.cells.LoadedCells;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.ChunkPos;

/** The cells that an observer has a line of sight to, on all levels, whether they are lit or not. It is immutable. */
public final class SeenCells {
    private static final int LEVELS = 2 * SimLimits.MAX_DEPTH_LEVELS + 1;

    static final SeenCells NONE = new SeenCells(0, 0, 0);

    private final int left;
    private final int top;
    private final int lowestZ;
    private final long[][] whole = new long[LEVELS][0];
    private final long[][] floorOnly = new long[LEVELS][0];

    private SeenCells(int left, int top, int eyeZ) {
        this.left = left;
        this.top = top;
        this.lowestZ = eyeZ - SimLimits.MAX_DEPTH_LEVELS;
    }

    /** Extends a field of view up and down through open boundaries, as far as the given levels. */
    static SeenCells of(FieldOfView field, LoadedCells cells, int eyeZ, int minZ, int maxZ) {
        SeenCells seen = new SeenCells(field.left(), field.top(), eyeZ);
        seen.whole[eyeZ - seen.lowestZ] = seen.where(field.copyOfSeen(), cells::loadedRow, eyeZ);
        CellBitRows open = (chunkX, y, z) -> ~cells.closedRow(chunkX, y, z);
        CellBitRows floors = (chunkX, y, z) -> cells.closedRow(chunkX, y, z) & cells.loadedRow(chunkX, y, z);

        long[] columns = field.copyOfClear();
        for (int z = eyeZ - 1; z >= minZ; z--) {
            columns = seen.where(seen.where(columns, open, z + 1), cells::loadedRow, z);
            seen.whole[z - seen.lowestZ] = columns;
        }
        columns = field.copyOfClear();
        for (int z = eyeZ + 1; z <= maxZ; z++) {
            seen.floorOnly[z - seen.lowestZ] = seen.where(columns, floors, z);
            columns = seen.where(columns, open, z);
            seen.whole[z - seen.lowestZ] = columns;
        }
        return seen;
    }

    /** One row of the cells whose whole content is seen. Bit i is the cell at {@code chunkX * 32 + i}. */
    public int wholeRow(int chunkX, int y, int z) {
        return row(whole, chunkX, y, z);
    }

    public boolean seesWhole(int x, int y, int z) {
        return (wholeRow(x >> ChunkPos.SHIFT, y, z) >>> (x & (ChunkPos.SIDE_CELLS - 1)) & 1) != 0;
    }

    /** One row of the cells above the observer of which only the underside of the floor is seen. */
    public int floorOnlyRow(int chunkX, int y, int z) {
        return row(floorOnly, chunkX, y, z);
    }

    private int row(long[][] levels, int chunkX, int y, int z) {
        int level = z - lowestZ;
        if (level < 0 || level >= LEVELS || y < top || y >= top + levels[level].length) {
            return 0;
        }
        long offset = ((long) chunkX << ChunkPos.SHIFT) - left;
        if (Math.abs(offset) >= Long.SIZE) {
            return 0;
        }
        long bits = levels[level][y - top];
        return (int) (offset < 0 ? bits << -offset : bits >>> offset);
    }

    /** Keeps only those bits of a square of cells that are also set in {@code test} on one level. */
    private long[] where(long[] columns, CellBitRows test, int z) {
        long[] result = new long[columns.length];
        test.copySquare(left, top, z, columns.length, result);
        for (int row = 0; row < columns.length; row++) {
            result[row] &= columns[row];
        }
        return result;
    }
}
