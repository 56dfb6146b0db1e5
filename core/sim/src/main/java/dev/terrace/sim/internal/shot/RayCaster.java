package dev.terrace.sim.internal.shot;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.world.game.Ray;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the first wall, solid cell or body on a straight way. A cell that is not loaded counts as solid. */
public final class RayCaster {
    /** An impact lies this far before what was struck, so that it is seen from the side that the ray came from. */
    private static final int SET_BACK_SUBUNITS = 4;

    private final MapState state;

    public RayCaster(MapState state) {
        this.state = state;
    }

    /** The first thing that a ray strikes, or null if it is clear. See {@link #targetsOf} for the actors that it passes. */
    public @Nullable Impact cast(Ray ray, @Nullable Body owner, boolean strikesActors) {
        Predicate<Body> targets = strikesActors ? targetsOf(ray, owner) : body -> false;
        Impact impact = along(ray.from(), ray.to(), ray.z(), ray, targets);
        if (impact != null || ray.toZ() == ray.z()) {
            return impact;
        }
        return betweenLevels(ray, owner, targets);
    }

    /** A ray passes its owner. One that has none passes the actors that it starts in, since it is likely to be theirs. */
    Predicate<Body> targetsOf(Ray ray, @Nullable Body owner) {
        if (owner != null) {
            return body -> body.id() != owner.id();
        }
        Sweep start = new Sweep(ray.from(), ray.from());
        List<Body> around = bodiesNear(start, ray.z(), 0).stream()
                .filter(body -> start.firstTouch(body.shape(), 0) == 0)
                .toList();
        return body -> !around.contains(body);
    }

    /** The first thing between two points of a level, or null. The ray gives the radius. */
    @Nullable
    Impact along(Point from, Point to, int z, Ray ray, Predicate<Body> targets) {
        Sweep sweep = new Sweep(from, to);
        Sweep.BlockedCell cell = firstSolid(sweep, z);
        double wall = firstWall(sweep, z);
        double first = Math.min(wall, cell == null ? Sweep.CLEAR : cell.share());
        Body struck = null;
        for (Body body : bodiesNear(sweep, z, ray.radiusCells())) {
            double share = sweep.firstTouch(body.shape(), ray.radiusCells() * Point.SUBUNITS_PER_CELL);
            boolean sooner = share < first || (share == first && struck != null && body.id() < struck.id());
            if (sooner && targets.test(body) && isExposed(body, from.towards(to, share), z)) {
                first = share;
                struck = body;
            }
        }
        if (struck != null) {
            return new Impact(from.towards(to, first), z, true, new Subject.Actor(struck.id()));
        }
        if (first == Sweep.CLEAR) {
            return null;
        }
        double margin = SET_BACK_SUBUNITS / Math.max(1, from.distanceTo(to));
        Point before = from.towards(to, Math.max(0, first - margin));
        Subject subject = cell != null && cell.share() < wall ? doorIn(cell, z) : wallAt(from.towards(to, first), z);
        return new Impact(before, z, true, subject);
    }

    /** The first thing in the column at a ray's end, from the level next to its own as far as its last, or null. */
    @Nullable
    Impact betweenLevels(Ray ray, @Nullable Body owner, Predicate<Body> targets) {
        int way = Integer.signum(ray.toZ() - ray.z());
        for (int z = ray.z(); z != ray.toZ(); z += way) {
            if (!mayCross(ray.to(), z, z + way, owner)) {
                return new Impact(ray.to(), z, true, null);
            }
            Impact impact = along(ray.to(), ray.to(), z + way, ray, targets);
            if (impact != null) {
                return impact;
            }
        }
        return null;
    }

    /** Whether nothing solid lies between a point and a body. On a grid, a body can reach through a thin wall. */
    boolean isExposed(Body body, Point point, int z) {
        Point corner = body.motion().centre();
        long side = (body.sizeCells() - 1L) * Point.SUBUNITS_PER_CELL;
        Sweep sweep = new Sweep(
                point,
                new Point(
                        Math.max(corner.x(), Math.min(point.x(), corner.x() + side)),
                        Math.max(corner.y(), Math.min(point.y(), corner.y() + side))));
        return firstSolid(sweep, z) == null && firstWall(sweep, z) == Sweep.CLEAR;
    }

    /** At least the bodies that come within a distance of a way. */
    List<Body> bodiesNear(Sweep sweep, int z, double distanceCells) {
        Point middle = sweep.from().towards(sweep.to(), 0.5);
        double halfCells = sweep.from().distanceTo(middle) / Point.SUBUNITS_PER_CELL;
        List<Body> bodies = new ArrayList<>();
        state.bodies()
                .forEachNear(
                        (int) Math.floorDiv(middle.x(), Point.SUBUNITS_PER_CELL),
                        (int) Math.floorDiv(middle.y(), Point.SUBUNITS_PER_CELL),
                        z,
                        (int) (halfCells + distanceCells) + 2,
                        bodies::add);
        return bodies;
    }

    private boolean mayCross(Point point, int fromZ, int toZ, @Nullable Body owner) {
        Level next = state.levels().level(toZ);
        CellPos upper = point.cell(Math.max(fromZ, toZ));
        return next != null
                && state.levels().isLinkedAbove(Math.min(fromZ, toZ))
                && (owner == null
                        ? !next.policy().admittedOnly()
                        : state.levels().admits(owner, toZ))
                && !CellFlags.closesBoundary(state.cells().flags(upper.x(), upper.y(), upper.z()))
                && !state.cells().isMissing(upper.x(), upper.y(), toZ);
    }

    private Sweep.@Nullable BlockedCell firstSolid(Sweep sweep, int z) {
        return sweep.firstSolid((x, y) -> !CellFlags.isPassable(state.cells().flags(x, y, z)));
    }

    private double firstWall(Sweep sweep, int z) {
        return state.walls().existOn(z) ? sweep.firstWall(state.walls().on(z)) : Sweep.CLEAR;
    }

    private @Nullable Subject doorIn(Sweep.BlockedCell cell, int z) {
        if (state.cells().isMissing(cell.x(), cell.y(), z) || !state.levels().exists(z)) {
            return null;
        }
        for (IndexedObject object :
                state.objects().in(ChunkPos.key(cell.x() >> ChunkPos.SHIFT, cell.y() >> ChunkPos.SHIFT, z))) {
            if (object.isClosedDoor() && object.cells().contains(cell.x(), cell.y())) {
                return new Subject.Thing(object.id());
            }
        }
        return null;
    }

    private @Nullable Subject wallAt(Point point, int z) {
        Integer id = state.walls().on(z).wallAt(point, SET_BACK_SUBUNITS);
        return id == null ? null : new Subject.Thing(id);
    }
}
