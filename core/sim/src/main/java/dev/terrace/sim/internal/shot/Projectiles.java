package dev.terrace.sim.internal.shot;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Flies the projectiles of a map. In each tick the actors move first, and then each projectile. */
public final class Projectiles {

    /** An actor that gets farther than this in one tick was teleported, and did not pass what lies between. */
    private static final int MAX_STRIDE_CELLS = 3;

    private static final class Flight {
        final int id;
        final Shot shot;
        final @Nullable Body owner;
        final Predicate<Body> targets;
        final double aimSubunits;
        final double rangeSubunits;
        final double stepSubunits;
        double flownSubunits;
        int z;
        boolean started;

        Flight(int id, Shot shot, @Nullable Body owner, Predicate<Body> targets) {
            this.id = id;
            this.shot = shot;
            this.owner = owner;
            this.targets = targets;
            z = shot.ray().z();
            aimSubunits = shot.ray().lengthCells() * Point.SUBUNITS_PER_CELL;
            // A shot at its own starting point has no direction, and can only change levels.
            double range = aimSubunits == 0 ? 0 : shot.rangeCells() * Point.SUBUNITS_PER_CELL;
            rangeSubunits = shot.lobbed() ? Math.min(range, aimSubunits) : range;
            stepSubunits = Math.min(shot.cellsPerSecond() / Pace.TICKS_PER_SECOND, WorldLimits.MAX_RANGE_CELLS)
                    * Point.SUBUNITS_PER_CELL;
        }

        /** Each point is worked out from the start, so that rounding does not add up. */
        Point pointAt(double subunits) {
            return shot.ray().from().towards(shot.ray().to(), aimSubunits == 0 ? 0 : subunits / aimSubunits);
        }

        Point velocity() {
            Point next = pointAt(stepSubunits);
            return new Point(
                    next.x() - shot.ray().from().x(),
                    next.y() - shot.ray().from().y());
        }
    }

    private final MapState state;
    private final RayCaster rays;
    private final List<Flight> flights = new ArrayList<>();

    private List<ProjectileMove> moves = List.of();

    public Projectiles(MapState state, RayCaster rays) {
        this.state = state;
        this.rays = rays;
    }

    public void launch(int id, Shot shot, @Nullable Body owner) {
        flights.add(new Flight(id, shot, owner, rays.targetsOf(shot.ray(), owner)));
    }

    /** What each projectile did in the last tick, in the order of their launches. */
    public List<ProjectileMove> moves() {
        return moves;
    }

    public void advance() {
        if (flights.isEmpty()) {
            moves = List.of();
            return;
        }
        moves = new ArrayList<>(flights.size());
        flights.removeIf(flight -> {
            ProjectileMove move = advance(flight);
            moves.add(move);
            if (move.end() != null) {
                state.emit(new SimEvent.ProjectileEnded(flight.id, move.end()));
            }
            return move.end() != null;
        });
    }

    private ProjectileMove advance(Flight flight) {
        List<ProjectileMove.Leg> legs = new ArrayList<>(2);
        boolean launched = !flight.started;
        flight.started = true;
        Impact end = launched || flight.shot.lobbed() ? null : walkedInto(flight);
        end = end != null ? end : fly(flight, legs);
        return new ProjectileMove(flight.id, flight.shot, flight.owner, flight.velocity(), legs, launched, end);
    }

    private @Nullable Impact fly(Flight flight, List<ProjectileMove.Leg> legs) {
        Ray ray = flight.shot.ray();
        double goal = Math.min(flight.flownSubunits + flight.stepSubunits, flight.rangeSubunits);
        Impact end = null;
        if (flight.z != ray.toZ() && goal >= flight.aimSubunits) {
            end = flyTo(flight, flight.aimSubunits, legs);
            end = end != null ? end : rays.betweenLevels(ray, flight.owner, flight.targets);
            flight.z = ray.toZ();
        }
        end = end != null ? end : flyTo(flight, goal, legs);
        return end == null && goal >= flight.rangeSubunits
                ? new Impact(flight.pointAt(goal), flight.z, false, null)
                : end;
    }

    private @Nullable Impact flyTo(Flight flight, double subunits, List<ProjectileMove.Leg> legs) {
        Point from = flight.pointAt(flight.flownSubunits);
        Point to = flight.pointAt(subunits);
        Ray ray = flight.shot.ray();
        Impact impact = null;
        if (!flight.shot.lobbed()) {
            impact = rays.along(from, to, flight.z, ray, flight.targets);
        } else if (subunits >= flight.rangeSubunits && flight.z == ray.toZ()) {
            impact = rays.along(to, to, flight.z, ray, flight.targets);
        }
        legs.add(new ProjectileMove.Leg(from, impact == null ? to : impact.point(), flight.z));
        flight.flownSubunits = subunits;
        return impact;
    }

    /** A step on a grid is longer than a body is wide, so without this an actor could step over a slow projectile. */
    private @Nullable Impact walkedInto(Flight flight) {
        Point point = flight.pointAt(flight.flownSubunits);
        double radiusCells = flight.shot.ray().radiusCells();
        Body struck = null;
        for (Body body : rays.bodiesNear(new Sweep(point, point), flight.z, radiusCells + MAX_STRIDE_CELLS)) {
            if ((struck == null || body.id() < struck.id())
                    && hasCrossed(body, point, radiusCells)
                    && flight.targets.test(body)
                    && rays.isExposed(body, point, flight.z)) {
                struck = body;
            }
        }
        return struck == null ? null : new Impact(point, flight.z, true, new Subject.Actor(struck.id()));
    }

    private boolean hasCrossed(Body body, Point point, double radiusCells) {
        Point last = body.formerCentre();
        if (last == null) {
            return false;
        }
        // As the actor sees it, the projectile has come the opposite way.
        Point seenBefore =
                point.plus(new Point(body.motion().x() - last.x(), body.motion().y() - last.y()));
        return seenBefore.distanceTo(point) <= MAX_STRIDE_CELLS * Point.SUBUNITS_PER_CELL
                && new Sweep(seenBefore, point).firstTouch(body.shape(), radiusCells * Point.SUBUNITS_PER_CELL)
                        != Sweep.CLEAR;
    }
}
