package dev.terrace.world.game;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;

/**
 * A straight way through a map, for a query or a projectile. Immutable.
 *
 * <p>It goes as sight does: along level {@code z} to the point {@code to}, and there straight up or down to {@code toZ},
 * if every boundary on the way is open and no private level is closed to its owner.
 *
 * @param radiusCells how near it must pass to an actor's body to touch it. Walls and solid cells stop only its middle.
 */
public record Ray(Point from, int z, Point to, int toZ, double radiusCells) {
    public Ray {
        CellPos unusedStart = from.cell(z);
        CellPos unusedEnd = to.cell(toZ);
        WorldLimits.checkRange("the radius in cells", radiusCells, 0, WorldLimits.MAX_SHOT_RADIUS_CELLS);
    }

    /** A ray with no radius that stays on its level. */
    public static Ray of(Point from, Point to, int z) {
        return new Ray(from, z, to, z, 0);
    }

    public Ray withToZ(int toZ) {
        return new Ray(from, z, to, toZ, radiusCells);
    }

    public Ray withRadiusCells(double radiusCells) {
        return new Ray(from, z, to, toZ, radiusCells);
    }

    /** The distance between its two points, whatever their levels. */
    public double lengthCells() {
        return from.distanceTo(to) / Point.SUBUNITS_PER_CELL;
    }
}
