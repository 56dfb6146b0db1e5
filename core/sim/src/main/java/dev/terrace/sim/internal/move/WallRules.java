package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.MapWalls;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.function.Predicate;

/** What polygon walls mean for an actor's places and steps. In any column but its own, it would be at the centre. */
public final class WallRules {
    private final MapState state;
    private final MapWalls walls;

    public WallRules(MapState state) {
        this.state = state;
        this.walls = state.walls();
    }

    /** Whether an actor would be clear of walls, and if it is off its cell's centre, of the solid cells around. */
    public boolean fits(Body body, int x, int y, int z) {
        if (x == body.x() && y == body.y() && !body.isCentred()) {
            Obstacles all =
                    Obstacles.of(walls.on(z), (column, row) -> state.cells().flags(column, row, z), 0, true);
            return all.fits(body.motion().x(), body.motion().y(), Glide.RADIUS_SUBUNITS);
        }
        return fitsCentred(body, x, y, z);
    }

    boolean fitsCentred(Body body, int x, int y, int z) {
        return !walls.existOn(z)
                || forFootprint(
                        body,
                        Point.centreOf(x, y),
                        centre -> Obstacles.of(walls.on(z)).fits(centre.x(), centre.y(), radius()));
    }

    /** Whether it can step between two neighbouring places where it fits. */
    public boolean letStep(Body body, int fromX, int fromY, int toX, int toY, int z) {
        return !walls.existOn(z) || letPass(body, pointIn(body, fromX, fromY), Point.centreOf(toX, toY), z, radius());
    }

    /** Whether settling can take it to a neighbouring place. It leaves a wall that it is in, but crosses none. */
    boolean letSettle(Body body, CellPos from, int toX, int toY) {
        if (!walls.existOn(from.z())) {
            return true;
        }
        Point start = pointIn(body, from.x(), from.y());
        return !letPass(body, start, start, from.z(), 0) || letPass(body, start, pointIn(body, toX, toY), from.z(), 0);
    }

    /** Whether no wall parts it from the centre of a cell near it. */
    boolean reachesCentreOf(Body body, int x, int y) {
        return !walls.existOn(body.z()) || letPass(body, body.motion().centre(), Point.centreOf(x, y), body.z(), 0);
    }

    /** Whether a wall lies on the line between the centres of two cells. */
    boolean part(CellPos from, int toX, int toY) {
        return walls.existOn(from.z())
                && !Obstacles.of(walls.on(from.z()))
                        .letsPass(Point.centreOf(from.x(), from.y()), Point.centreOf(toX, toY), 0);
    }

    private boolean letPass(Body body, Point from, Point to, int z, int radiusSubunits) {
        Obstacles obstacles = Obstacles.of(walls.on(z));
        return forFootprint(
                body, Point.ZERO, offset -> obstacles.letsPass(from.plus(offset), to.plus(offset), radiusSubunits));
    }

    /** Whether a test holds for a point in the top-left cell of a footprint, and for the same point in each other. */
    private static boolean forFootprint(Body body, Point point, Predicate<Point> test) {
        for (int i = 0; i < body.sizeCells() * body.sizeCells(); i++) {
            if (!test.test(point.plus(Point.cornerOf(i % body.sizeCells(), i / body.sizeCells())))) {
                return false;
            }
        }
        return true;
    }

    private static Point pointIn(Body body, int x, int y) {
        return x == body.x() && y == body.y() ? body.motion().centre() : Point.centreOf(x, y);
    }

    private int radius() {
        return Obstacles.radiusOf(state.levels().map().movement());
    }
}
