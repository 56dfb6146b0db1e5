package dev.terrace.world.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Point;

/**
 * How a projectile is launched. It flies along the ray, and on past the ray's end until it strikes something or has
 * flown its range. Immutable.
 *
 * @param sprite the name of its picture, which points to the right, or empty for the client's default
 * @param lobbed whether it flies over everything and comes down at the ray's end, where alone it can strike
 */
public record Shot(Ray ray, double cellsPerSecond, double rangeCells, String sprite, boolean lobbed) {
    private static final int LEAST_DEFAULT_RANGE_CELLS = 24;

    /** The distance between the columns, or the rows, at which shots with the default range end. */
    private static final int END_SPACING_CELLS = 16;

    public Shot {
        if (!(cellsPerSecond >= WorldLimits.MIN_SHOT_CELLS_PER_SECOND)) {
            throw new TerraceException("the speed is " + cellsPerSecond + ", but must be at least "
                    + WorldLimits.MIN_SHOT_CELLS_PER_SECOND + " cells a second");
        }
        WorldLimits.checkRange("the range in cells", rangeCells, 0, WorldLimits.MAX_RANGE_CELLS);
        WorldLimits.checkRange("the length of the sprite's name", sprite.length(), 0, WorldLimits.MAX_NAME_CHARS);
    }

    /**
     * A shot with the default picture and range. It flies 24 cells or the ray's length, whichever is more, and then on to
     * the next 16th column of the map, or row if it is steep. A fixed range would let those who see it end measure back
     * to a hidden shooter.
     */
    public static Shot of(Ray ray, double cellsPerSecond) {
        return new Shot(ray, cellsPerSecond, Math.min(defaultRangeCells(ray), WorldLimits.MAX_RANGE_CELLS), "", false);
    }

    private static double defaultRangeCells(Ray ray) {
        double leastCells = Math.max(LEAST_DEFAULT_RANGE_CELLS, ray.lengthCells());
        long dx = ray.to().x() - ray.from().x();
        long dy = ray.to().y() - ray.from().y();
        if (dx == 0 && dy == 0) {
            return leastCells;
        }
        boolean steep = Math.abs(dy) > Math.abs(dx);
        double gainPerCell = (steep ? dy : dx) / ray.from().distanceTo(ray.to());
        // The coordinate is mirrored so that it grows along the flight.
        double start =
                Math.signum(gainPerCell) * (steep ? ray.from().y() : ray.from().x()) / Point.SUBUNITS_PER_CELL;
        double end = Math.ceil((start + leastCells * Math.abs(gainPerCell)) / END_SPACING_CELLS) * END_SPACING_CELLS;
        return Math.max(leastCells, (end - start) / Math.abs(gainPerCell));
    }

    public Shot withRangeCells(double rangeCells) {
        return new Shot(ray, cellsPerSecond, rangeCells, sprite, lobbed);
    }

    public Shot withSprite(String sprite) {
        return new Shot(ray, cellsPerSecond, rangeCells, sprite, lobbed);
    }

    public Shot withLobbed(boolean lobbed) {
        return new Shot(ray, cellsPerSecond, rangeCells, sprite, lobbed);
    }
}
