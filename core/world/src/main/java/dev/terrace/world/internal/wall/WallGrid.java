package dev.terrace.world.internal.wall;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;

/** The squares that a level's walls are cut into. Cell (0, 0) has its top-left corner at the origin. */
public record WallGrid(int sideUnits) {
    public static final int LEAST_AUTOMATIC_SIDE_UNITS = 256;

    private static final int UNBOUNDED_SIDE_UNITS = 1024;
    private static final int MOST_AUTOMATIC_CELLS = 2048;

    public WallGrid {
        WorldLimits.checkRange(
                "a wall cell's size", sideUnits, WorldLimits.MIN_WALL_CELL_UNITS, WorldLimits.MAX_WALL_CELL_UNITS);
    }

    /** The grid that a level sets, or else the one that suits its extent. */
    public static WallGrid of(Level level) {
        if (level.walls().cellUnits() != 0) {
            return new WallGrid(level.walls().cellUnits());
        }
        return level.extent() instanceof Extent.Bounded bounded
                ? fitting(bounded.box(), LEAST_AUTOMATIC_SIDE_UNITS)
                : new WallGrid(UNBOUNDED_SIDE_UNITS);
    }

    /** The grid whose side is {@code leastSideUnits}, doubled until at most 2,048 cells cover a box. */
    public static WallGrid fitting(CellBox box, int leastSideUnits) {
        WallGrid grid = new WallGrid(leastSideUnits);
        while (grid.cellsOver(box) > MOST_AUTOMATIC_CELLS && 2 * grid.sideUnits <= WorldLimits.MAX_WALL_CELL_UNITS) {
            grid = new WallGrid(2 * grid.sideUnits);
        }
        return grid;
    }

    /** A cell's address as one long, for maps and sets. */
    public static long key(int x, int y) {
        return (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
    }

    public static int xOf(long key) {
        return (int) key;
    }

    public static int yOf(long key) {
        return (int) (key >> Integer.SIZE);
    }

    public int sideSubunits() {
        return sideUnits * Point.SUBUNITS_PER_UNIT;
    }

    /** The column or row that holds a coordinate. */
    public int cellOf(long subunits) {
        return (int) Math.floorDiv(subunits, sideSubunits());
    }

    /** Where a column or row begins, in subunits. */
    public long startOf(int cell) {
        return (long) cell * sideSubunits();
    }

    private long cellsOver(CellBox box) {
        Point min = Point.cornerOf(box.minX(), box.minY());
        Point max = Point.centreOf(box.maxX(), box.maxY());
        return (cellOf(max.x()) + 1L - cellOf(min.x())) * (cellOf(max.y()) + 1L - cellOf(min.y()));
    }
}
