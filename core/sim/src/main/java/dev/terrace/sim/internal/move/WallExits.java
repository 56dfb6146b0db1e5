package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.space.Point;

/**
 * Decides where a point that may lie inside walls can go. It may leave each wall that it is in by the nearer side, and may
 * cross no other. Walls are judged one by one, because a new wall that overlaps an old one must not open a way through it.
 */
public final class WallExits {
    private WallExits() {}

    /** Whether a circle, or with no radius a point, may go straight from one place to another. */
    public static boolean allow(WallIndex walls, Point from, Point to, int radiusSubunits) {
        Obstacles merged = Obstacles.of(walls);
        if (merged.fits(from.x(), from.y(), radiusSubunits)) {
            return merged.letsPass(from, to, radiusSubunits);
        }
        return walls.eachWallNear(from, lengthOf(from, to) + radiusSubunits).stream()
                .allMatch(wall -> allowedBy(wall, from, to, radiusSubunits));
    }

    private static boolean allowedBy(WallCells wall, Point from, Point to, int radiusSubunits) {
        if (wall.covers(from.x(), from.y())) {
            return wall.covers(to.x(), to.y()) || leavesByNearerSide(wall, from, to);
        }
        // A circle that already overlaps this wall only has to keep its centre out of it.
        Obstacles obstacles = Obstacles.of(wall);
        return obstacles.letsPass(from, to, obstacles.fits(from.x(), from.y(), radiusSubunits) ? radiusSubunits : 0);
    }

    /**
     * Probes forwards and backwards, a unit at a time. The forward probe must leave the wall no later than the backward
     * one, and the rest of the way must be clear of it.
     */
    private static boolean leavesByNearerSide(WallCells wall, Point from, Point to) {
        int probes = lengthOf(from, to) / Point.SUBUNITS_PER_UNIT + 1;
        for (int i = 1; i <= probes; i++) {
            long dx = (to.x() - from.x()) * i / probes;
            long dy = (to.y() - from.y()) * i / probes;
            if (!wall.covers(from.x() + dx, from.y() + dy)) {
                return !wall.meets(from.x() + dx, from.y() + dy, to.x(), to.y(), false);
            }
            if (!wall.covers(from.x() - dx, from.y() - dy)) {
                break;
            }
        }
        return false;
    }

    private static int lengthOf(Point from, Point to) {
        return (int) Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
    }
}
