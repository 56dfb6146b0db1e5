package dev.terrace.world.internal.wall;

/** The limits of wall geometry. docs/limits.md lists them. */
public final class WallLimits {
    public static final int MAX_POINTS_PER_WALL = 8192;

    /** Farthest that a wall's point lies from its anchor, on either axis. */
    public static final int MAX_REACH_UNITS = 1 << 24;

    /**
     * How many wall cells one wall may touch. A cell counts once for each segment and bend of a line that touches it.
     */
    public static final int MAX_CELLS_PER_WALL = 1 << 17;

    /** How many wall cells all the walls of a level may touch together, counted in the same way. */
    public static final int MAX_CELLS_PER_LEVEL = 1 << 21;

    /** How many edges and crossings one polygon, or the merged walls of one cell, may have. */
    public static final int MAX_EDGES = 1 << 16;

    private WallLimits() {}
}
