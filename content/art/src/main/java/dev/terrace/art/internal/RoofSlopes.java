package dev.terrace.art.internal;

import java.util.function.IntUnaryOperator;

/**
 * Which slopes of a hipped roof meet in one cell. A roof is a flat floor, but its north and west slopes are drawn twice
 * as steep as the others. That moves the ridge to where the isometric view would show a raised one.
 *
 * <p>Each value is the least height of a slope in the cell, above the lowest of the four: 0, 1 or {@link #HIDDEN}.
 */
public record RoofSlopes(int north, int east, int south, int west) {
    /** The value for a slope that is above the lowest one throughout the cell, and so is not seen there. */
    public static final int HIDDEN = 2;

    /** The slopes in the cell that lies the given numbers of cells from the four edges of its roof. */
    public static RoofSlopes at(int fromNorth, int fromEast, int fromSouth, int fromWest) {
        int steep = 2 * Math.min(fromNorth, fromWest);
        int gentle = Math.min(fromEast, fromSouth);
        int least = Math.min(steep, gentle);
        int greatest = Math.min(steep + 2, gentle + 1);
        IntUnaryOperator relative = height -> height < greatest ? height - least : HIDDEN;
        return new RoofSlopes(
                relative.applyAsInt(2 * fromNorth),
                relative.applyAsInt(fromEast),
                relative.applyAsInt(fromSouth),
                relative.applyAsInt(2 * fromWest));
    }

    /** The name of the tile with these slopes in a set such as {@code red-roof}. */
    public String tile(String set) {
        return set + "-slopes-" + north + east + south + west;
    }
}
