package dev.terrace.sim.internal.motion;

import dev.terrace.world.space.Point;

/**
 * The position and velocity of a round body.
 *
 * @param x the x of its centre, in subunits
 * @param velocityX its speed along x, in subunits a tick
 */
public record Motion(long x, long y, int velocityX, int velocityY) {
    public static Motion restingAt(Point centre) {
        return new Motion(centre.x(), centre.y(), 0, 0);
    }

    public Point centre() {
        return new Point(x, y);
    }

    public int cellX() {
        return cellOf(x);
    }

    public int cellY() {
        return cellOf(y);
    }

    public boolean isResting() {
        return velocityX == 0 && velocityY == 0;
    }

    static int cellOf(long subunits) {
        return (int) Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL);
    }
}
