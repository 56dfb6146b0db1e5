package dev.terrace.world.tile;

import dev.terrace.world.WorldLimits;

/**
 * A tile as it is placed in a cell.
 *
 * @param type the name of its {@link TileType}
 * @param flips a sum of the {@code FLIP} and {@code TURN} bits; the diagonal flip is applied first, then the
 *     horizontal, then the vertical
 * @param alpha its opacity, from 0 for invisible to 255
 */
public record Tile(String type, int flips, int offsetXPx, int offsetYPx, int alpha) {
    public static final int FLIP_HORIZONTAL = 8;
    public static final int FLIP_VERTICAL = 4;

    /** Swaps x and y. On a hexagonal grid it turns by 60 degrees instead. */
    public static final int FLIP_DIAGONAL = 2;

    /** Has an effect on hexagonal grids only. */
    public static final int TURN_120_DEGREES = 1;

    public static final int FULL_ALPHA = 255;

    public Tile {
        WorldLimits.checkName("a tile type's name", type);
        WorldLimits.checkRange("a tile's flips", flips, 0, 15);
        WorldLimits.checkRange("a tile's x offset", offsetXPx, Short.MIN_VALUE, Short.MAX_VALUE);
        WorldLimits.checkRange("a tile's y offset", offsetYPx, Short.MIN_VALUE, Short.MAX_VALUE);
        WorldLimits.checkRange("a tile's alpha", alpha, 0, FULL_ALPHA);
    }

    public static Tile of(String type) {
        return of(type, 0);
    }

    public static Tile of(String type, int flips) {
        return new Tile(type, flips, 0, 0, FULL_ALPHA);
    }
}
