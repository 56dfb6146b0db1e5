package dev.terrace.art.internal;

/** How the built-in sets of tiles are named, and which tile of a set a cell needs. */
public final class Autotile {
    public static final int NORTH = 1;
    public static final int EAST = 2;
    public static final int SOUTH = 4;
    public static final int WEST = 8;

    public static final int NORTH_WEST = 1;
    public static final int NORTH_EAST = 2;
    public static final int SOUTH_EAST = 4;
    public static final int SOUTH_WEST = 8;

    /** All four edges, or all four corners. */
    public static final int ALL = 15;

    /** A set of cells on one level. */
    @FunctionalInterface
    public interface Area {
        boolean has(int x, int y);
    }

    private Autotile() {}

    /** The name of the tile whose material covers the corners in {@code mask}. It is laid over another floor. */
    public static String corner(String set, int mask) {
        return set + "-corner-" + mask;
    }

    /** The tile of a set that joins its neighbours across the edges in {@code mask}. */
    public static String edge(String set, int mask) {
        return set + "-edge-" + mask;
    }

    /** The name of a variant of a tile, which differs only in looks. Variant 0 is the tile itself. */
    public static String variant(String name, int variant) {
        return variant == 0 ? name : name + "-" + variant;
    }

    /** The corners of a cell that touch an area. */
    public static int cornerMask(Area area, int x, int y) {
        return (touches(area, x, y) ? NORTH_WEST : 0)
                | (touches(area, x + 1, y) ? NORTH_EAST : 0)
                | (touches(area, x + 1, y + 1) ? SOUTH_EAST : 0)
                | (touches(area, x, y + 1) ? SOUTH_WEST : 0);
    }

    /** The edges of a cell beyond which an area lies. */
    public static int edgeMask(Area area, int x, int y) {
        return (area.has(x, y - 1) ? NORTH : 0)
                | (area.has(x + 1, y) ? EAST : 0)
                | (area.has(x, y + 1) ? SOUTH : 0)
                | (area.has(x - 1, y) ? WEST : 0);
    }

    private static boolean touches(Area area, int cornerX, int cornerY) {
        return area.has(cornerX, cornerY)
                || area.has(cornerX - 1, cornerY)
                || area.has(cornerX, cornerY - 1)
                || area.has(cornerX - 1, cornerY - 1);
    }
}
