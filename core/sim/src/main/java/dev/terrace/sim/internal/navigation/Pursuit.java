package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.world.space.Point;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an NPC near another actor. It has no chunk loaded for that, and gives up when the actor is gone, is too far away,
 * or has been out of its reach for a while.
 */
final class Pursuit implements Goal {
    /** Two bodies that glide can come no nearer than touching, which is a little less than this. */
    private static final long TOUCHING_SUBUNITS = 2L * Glide.RADIUS_SUBUNITS + Point.SUBUNITS_PER_CELL / 16;

    /** How long it waits before it searches again for a target that it could not reach. */
    private static final int RETRY_TICKS = 20;

    private final NavigationContext navigation;
    private final Body target;
    private final long distanceSubunits;
    private final @Nullable LevelCrossing crossing;

    /** The last tick in which it was near its target, or knew a way there. */
    private long hopeTick;

    private int levelOfPath;

    Pursuit(NavigationContext navigation, Body target, long distanceSubunits, boolean acrossLevels) {
        this.navigation = navigation;
        this.target = target;
        this.distanceSubunits = distanceSubunits;
        this.crossing = acrossLevels ? new LevelCrossing(navigation) : null;
        hopeTick = navigation.state().clock().now();
        levelOfPath = target.z();
    }

    @Override
    public boolean repeats(Goal other) {
        return other instanceof Pursuit pursuit
                && hasTargetOf(pursuit)
                && pursuit.distanceSubunits == distanceSubunits
                && (pursuit.crossing == null) == (crossing == null);
    }

    boolean hasTargetOf(Goal other) {
        return other instanceof Pursuit pursuit && pursuit.target.equals(target);
    }

    @Override
    public Next review(Walk walk) {
        Body body = walk.body();
        long now = navigation.state().clock().now();
        if (!target.equals(navigation.state().bodies().get(target.id()))) {
            return Next.GIVE_UP;
        }
        if (levelOfPath != target.z()) {
            levelOfPath = target.z();
            walk.dropPath();
        }
        Next next = !target.isPlaced() ? Next.WAIT : body.z() == target.z() ? approach(walk) : changeLevel(walk);
        Waypoints path = walk.path();
        boolean getsOn = path != null && (path.isComplete() || !walk.isAtEndOfPath());
        if (getsOn || navigation.searches().isWaiting(body)) {
            hopeTick = Math.max(hopeTick, getsOn ? now : hopeTick + 1);
        }
        return now - hopeTick > SimLimits.MAX_HOPELESS_PURSUIT_TICKS ? Next.GIVE_UP : next;
    }

    @Override
    public boolean turnsAsideFor(Walk walk, Body blocker) {
        return false;
    }

    @Override
    public boolean accepts(Body body, int x, int y) {
        long gapX = Math.max((long) target.x() - x - body.sizeCells(), (long) x - target.x() - target.sizeCells()) + 1;
        long gapY = Math.max((long) target.y() - y - body.sizeCells(), (long) y - target.y() - target.sizeCells()) + 1;
        long leastCells = navigation.state().levels().map().actorsOverlap() ? 0 : 1;
        return body.z() == target.z()
                && Math.max(gapX, gapY) <= Math.max(leastCells, distanceSubunits / Point.SUBUNITS_PER_CELL)
                && isUnobstructed(body, x, y);
    }

    private Next approach(Walk walk) {
        Body body = walk.body();
        if (isNear(walk)) {
            hopeTick = navigation.state().clock().now();
            body.face(Objects.requireNonNullElse(Cell.of(body).wayTo(Cell.of(target)), body.facing()));
            return Next.WAIT;
        }
        if (Cell.of(body).stepsTo(Cell.of(target)) > SimLimits.MAX_PATH_RANGE_CELLS) {
            return Next.GIVE_UP;
        }
        walk.headFor(Cell.of(target));
        if (walk.isAtEndOfPath()
                && (body.isCentred() || !Objects.requireNonNull(walk.path()).isComplete())) {
            walk.dropPath();
            if (crossing == null || !crossing.takeOff(body)) {
                walk.pause(RETRY_TICKS);
            }
        }
        if (walk.path() == null && !walk.isPaused()) {
            boolean enterable = navigation.terrain().gridFor(body).canEnter(target.x(), target.y())
                    && navigation.footprints().walls().fits(body, target.x(), target.y(), body.z());
            navigation
                    .planner()
                    .planWithinLoaded(
                            walk, enterable ? (x, y) -> walk.destination().is(x, y) : (x, y) -> accepts(body, x, y));
        }
        return Next.MOVE;
    }

    private Next changeLevel(Walk walk) {
        if (crossing == null) {
            return Next.GIVE_UP;
        }
        crossing.advance(walk, target, RETRY_TICKS);
        return Next.MOVE;
    }

    private boolean isNear(Walk walk) {
        Body body = walk.body();
        if (!navigation.terrain().glides(body) || (walk.isAtEndOfPath() && body.isCentred())) {
            return accepts(body, body.x(), body.y());
        }
        long reach = Math.max(distanceSubunits, TOUCHING_SUBUNITS);
        return target.shape().distanceToCore(body.motion().centre()) <= reach
                && isUnobstructed(body, body.x(), body.y());
    }

    private boolean isUnobstructed(Body body, int x, int y) {
        return navigation.terrain().isUnobstructed(new Cell(x, y), body.centreIn(x, y), target);
    }
}
