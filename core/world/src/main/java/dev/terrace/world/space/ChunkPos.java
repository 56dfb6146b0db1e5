package dev.terrace.world.space;

import dev.terrace.world.WorldLimits;

/**
 * The address of a chunk, which is 32 x 32 cells of one level. Code that must be fast uses its {@link #key} instead,
 * which is a {@code long} and needs no allocation.
 */
public record ChunkPos(int x, int y, int z) {
    public static final int SHIFT = 5;
    public static final int SIDE_CELLS = 1 << SHIFT;
    public static final int CELLS = SIDE_CELLS * SIDE_CELLS;

    /** The least and the greatest x and y. */
    public static final int MIN = -WorldLimits.MAX_COORDINATE_CELLS >> SHIFT;

    public static final int MAX = WorldLimits.MAX_COORDINATE_CELLS >> SHIFT;

    private static final int AXIS_BITS = 26;
    private static final long AXIS_MASK = (1L << AXIS_BITS) - 1;

    public ChunkPos {
        WorldLimits.checkRange("a chunk's x", x, MIN, MAX);
        WorldLimits.checkRange("a chunk's y", y, MIN, MAX);
        WorldLimits.checkRange("the level", z, -WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL);
    }

    public static ChunkPos containing(int cellX, int cellY, int z) {
        return new ChunkPos(cellX >> SHIFT, cellY >> SHIFT, z);
    }

    /** The row-by-row index of a cell in the chunk that contains it. */
    public static int cellIndex(int cellX, int cellY) {
        return (cellY & (SIDE_CELLS - 1)) << SHIFT | (cellX & (SIDE_CELLS - 1));
    }

    public static long key(int x, int y, int z) {
        return (long) z << (2 * AXIS_BITS) | (y & AXIS_MASK) << AXIS_BITS | (x & AXIS_MASK);
    }

    public long key() {
        return key(x, y, z);
    }

    public static long keyContaining(int cellX, int cellY, int z) {
        return key(cellX >> SHIFT, cellY >> SHIFT, z);
    }

    public static ChunkPos fromKey(long key) {
        return new ChunkPos(xOf(key), yOf(key), zOf(key));
    }

    public static int xOf(long key) {
        return (int) (key << (Long.SIZE - AXIS_BITS) >> (Long.SIZE - AXIS_BITS));
    }

    public static int yOf(long key) {
        return xOf(key >> AXIS_BITS);
    }

    public static int zOf(long key) {
        return (int) (key >> (2 * AXIS_BITS));
    }

    public int minCellX() {
        return x << SHIFT;
    }

    public int minCellY() {
        return y << SHIFT;
    }

    /** The cell with the given row-by-row index. */
    public CellPos cell(int index) {
        return new CellPos(minCellX() + (index & (SIDE_CELLS - 1)), minCellY() + (index >> SHIFT), z);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
