package dev.terrace.world.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;

/**
 * How a projectile is launched. It flies along the ray, and on past the ray's end until it strikes something or has
 * flown its range. Immutable.
 *
 * @param sprite the name of its picture, which points to the right, or empty for the client's default
 */
public record Shot(Ray ray, double cellsPerSecond, double rangeCells, String sprite) {
    private static final int DEFAULT_RANGE_CELLS = 24;

    public Shot {
        if (!(cellsPerSecond >= WorldLimits.MIN_SHOT_CELLS_PER_SECOND)) {
            throw new TerraceException("the speed is " + cellsPerSecond + ", but must be at least "
                    + WorldLimits.MIN_SHOT_CELLS_PER_SECOND + " cells a second");
        }
        WorldLimits.checkRange("the range in cells", rangeCells, 0, WorldLimits.MAX_RANGE_CELLS);
        WorldLimits.checkRange("the length of the sprite's name", sprite.length(), 0, WorldLimits.MAX_NAME_CHARS);
    }

    /** A shot with the default picture, and a range of 24 cells or the ray's length, whichever is more. */
    public static Shot of(Ray ray, double cellsPerSecond) {
        double rangeCells = Math.min(Math.max(DEFAULT_RANGE_CELLS, ray.lengthCells()), WorldLimits.MAX_RANGE_CELLS);
        return new Shot(ray, cellsPerSecond, rangeCells, "");
    }

    public Shot withRangeCells(double rangeCells) {
        return new Shot(ray, cellsPerSecond, rangeCells, sprite);
    }

    public Shot withSprite(String sprite) {
        return new Shot(ray, cellsPerSecond, rangeCells, sprite);
    }
}
