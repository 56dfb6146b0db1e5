package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.MapWalls;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;

/**
 * Applies polygon walls to an actor's places and steps. A large actor fills the whole square between the centres of its
 * corner cells, so no wall can pass between its cells.
 */
public final class WallRules {
    private final MapState state;
    private final MapWalls walls;

    public WallRules(MapState state) {
        this.state = state;
        this.walls = state.walls();
    }

    /** Whether an actor would be clear of walls in a cell. One that is off centre must also be clear of solid cells. */
    public boolean fits(Body body, int x, int y, int z) {
        if (x == body.x() && y == body.y() && !body.isCentred()) {
            Obstacles all =
                    Obstacles.of(walls.on(z), (column, row) -> state.cells().flags(column, row, z), 0, true);
            return state.levels().map().movement() == Movement.FREE
                    && all.fits(body.motion().x(), body.motion().y(), Glide.RADIUS_SUBUNITS);
        }
        return fitsCentred(body, x, y, z);
    }

    boolean fitsCentred(Body body, int x, int y, int z) {
        if (!walls.existOn(z)) {
            return true;
        }
        Obstacles obstacles = Obstacles.of(walls.on(z));
        Point centre = Point.centreOf(x, y);
        if (body.sizeCells() == 1) {
            return obstacles.fits(centre.x(), centre.y(), radius());
        }
        List<Point> corners = cornersOf(body, centre);
        for (int i = 0; i < corners.size(); i++) {
            Point corner = corners.get(i);
            if (!obstacles.fits(corner.x(), corner.y(), radius())
                    || !obstacles.letsPass(corner, corners.get((i + 1) % corners.size()), radius())) {
                return false;
            }
        }
        return !sweepsOverVertex(body, centre, 0, 0, z);
    }

    /** Whether walls let an actor step between two neighbouring cells, given that it fits in both. */
    public boolean letStep(Body body, int fromX, int fromY, int toX, int toY, int z) {
        if (!walls.existOn(z)) {
            return true;
        }
        Obstacles obstacles = Obstacles.of(walls.on(z));
        Point from = body.centreIn(fromX, fromY);
        Point to = Point.centreOf(toX, toY);
        if (body.sizeCells() == 1) {
            return obstacles.letsPass(from, to, radius());
        }
        return cornersOf(body, Point.ZERO).stream()
                        .allMatch(corner -> obstacles.letsPass(from.plus(corner), to.plus(corner), radius()))
                && !sweepsOverVertex(body, from, toX - fromX, toY - fromY, z);
    }

    /** Whether settling may move an actor, which may be inside a wall, to a neighbouring cell where it fits. */
    boolean letSettle(Body body, CellPos from, int toX, int toY) {
        if (!walls.existOn(from.z())) {
            return true;
        }
        // A large actor is on the same side of a wall as its middle is.
        Point middle = new Point(sideOf(body) / 2, sideOf(body) / 2);
        return WallExits.allow(
                walls.on(from.z()),
                body.centreIn(from.x(), from.y()).plus(middle),
                body.centreIn(toX, toY).plus(middle),
                radius());
    }

    /** Whether no wall lies between an actor's exact position and the centre of a cell near it. */
    boolean reachesCentreOf(Body body, int x, int y) {
        return !walls.existOn(body.z())
                || Obstacles.of(walls.on(body.z())).letsPass(body.motion().centre(), Point.centreOf(x, y), 0);
    }

    /** Whether the centre of a neighbouring cell is behind a wall, as seen from the centre of a cell that may be in one. */
    boolean separate(CellPos from, int toX, int toY) {
        return walls.existOn(from.z())
                && !WallExits.allow(
                        walls.on(from.z()), Point.centreOf(from.x(), from.y()), Point.centreOf(toX, toY), 0);
    }

    /**
     * Whether a wall has a vertex in the area that a large actor covers during a step of dx, dy cells. This finds a wall
     * that is too small to touch the outline of that area.
     */
    private boolean sweepsOverVertex(Body body, Point from, int dx, int dy, int z) {
        long side = sideOf(body);
        Point min = from.plus(Point.cornerOf(Math.min(dx, 0), Math.min(dy, 0)));
        Point max = from.plus(Point.cornerOf(Math.max(dx, 0), Math.max(dy, 0))).plus(new Point(side, side));
        Point middle = from.plus(new Point(side / 2, side / 2));
        // A diagonal step leaves out the two corners of its bounding box that are farthest from the line of its middle.
        return walls.on(z).verticesIn(min, max).stream()
                .anyMatch(vertex -> Math.abs((vertex.x() - middle.x()) * dy - (vertex.y() - middle.y()) * dx) <= side);
    }

    /** The centres of a large actor's corner cells, clockwise from the top-left one. */
    private static List<Point> cornersOf(Body body, Point topLeft) {
        long side = sideOf(body);
        return List.of(
                topLeft,
                topLeft.plus(new Point(side, 0)),
                topLeft.plus(new Point(side, side)),
                topLeft.plus(new Point(0, side)));
    }

    private static long sideOf(Body body) {
        return (body.sizeCells() - 1L) * Point.SUBUNITS_PER_CELL;
    }

    private int radius() {
        return Obstacles.radiusOf(state.levels().map().movement());
    }
}
