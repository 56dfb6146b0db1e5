package dev.terrace.world.space;

import dev.terrace.world.WorldLimits;

/** An exact place on a level, in subunits: a tile is 32 world units, and a unit is 256 subunits. */
public record Point(long x, long y) {
    public static final int UNITS_PER_CELL = 32;
    public static final int SUBUNITS_PER_UNIT = 256;
    public static final int SUBUNITS_PER_CELL = UNITS_PER_CELL * SUBUNITS_PER_UNIT;
    public static final Point ZERO = new Point(0, 0);

    /** The top-left corner of a cell. */
    public static Point cornerOf(int cellX, int cellY) {
        return new Point((long) cellX * SUBUNITS_PER_CELL, (long) cellY * SUBUNITS_PER_CELL);
    }

    public static Point centreOf(int cellX, int cellY) {
        return cornerOf(cellX, cellY).plus(new Point(SUBUNITS_PER_CELL / 2, SUBUNITS_PER_CELL / 2));
    }

    /** The cell that contains a coordinate in subunits. */
    public static int cellOf(long subunits) {
        return WorldLimits.checkRange(
                "a cell coordinate",
                Math.floorDiv(subunits, SUBUNITS_PER_CELL),
                -WorldLimits.MAX_COORDINATE_CELLS,
                WorldLimits.MAX_COORDINATE_CELLS);
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    /** In subunits. The result is the same on every machine. */
    public double distanceTo(Point other) {
        double dx = (double) (other.x - x);
        double dy = (double) (other.y - y);
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The point at a share of the way to another, which is 0 here and 1 there, and may be more. */
    public Point towards(Point other, double share) {
        return new Point(
                x + Math.round((double) (other.x - x) * share), y + Math.round((double) (other.y - y) * share));
    }

    public CellPos cell(int z) {
        return new CellPos(cellOf(x), cellOf(y), z);
    }
}
