package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.world.actor.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides what an NPC does when actors block its way. It queues behind one that moves on, changes places with one that
 * comes the other way, and goes round one that stands. Where there is no short way round, an ally makes way for it.
 */
final class CrowdRules {
    /** For how many steps' time a queue may stand still before its members push past each other. */
    private static final int PATIENCE_STEPS = 3;

    /** An NPC on its way back may need another to make way in turn. A chain of those must end, or it could go round. */
    private static final int MAX_CHAIN_LENGTH = 12;

    private final NavigationContext navigation;
    private final Walks walks;
    private final PlaceExchange exchange;
    private final Detours detours;

    CrowdRules(NavigationContext navigation, ActorPlacer placer) {
        this.navigation = navigation;
        this.walks = navigation.walks();
        this.exchange = new PlaceExchange(navigation, placer);
        this.detours = new Detours(navigation);
    }

    /** Deals with the actors that keep an NPC from entering a cell. */
    void resolve(Walk walk, List<Body> blockers, Cell wanted) {
        Body body = walk.body();
        if (navigation.searches().isWaiting(body)
                || blockers.stream().anyMatch(blocker -> walk.goal().turnsAsideFor(walk, blocker))) {
            return;
        }
        for (Body blocker : blockers) {
            Walk ahead = walks.of(blocker);
            // The return of one that has been pushed aside is no progress of the one that pushed it.
            if (ahead != null && !ahead.isWaiting() && CellGoal.chainLengthOf(ahead) <= CellGoal.chainLengthOf(walk)) {
                walk.queueBehind(ahead);
            }
        }
        boolean jammed = walk.ticksWithoutProgress() >= navigation.ticksOfSteps(body, PATIENCE_STEPS);
        boolean allUnderWay = blockers.stream().allMatch(walks::isUnderWay);
        if (!allUnderWay && !walk.hasFailedDetour() && !jammed) {
            detours.requestShort(walk, other -> !walks.isUnderWay(other));
        } else if (blockers.stream().allMatch(blocker -> givesWay(blocker, walk, jammed))) {
            pushPast(walk, blockers, wanted, jammed);
        } else if (!allUnderWay || jammed) {
            setBack(walk);
        }
    }

    private void pushPast(Walk walk, List<Body> blockers, Cell wanted, boolean jammed) {
        if (!blockers.stream().allMatch(blocker -> blocker.isReady() && walks.reservationOf(blocker) == null)) {
            return;
        }
        List<Cell> homes = blockers.stream().map(Cell::of).toList();
        if (!exchange.make(walk.body(), blockers, wanted)) {
            if (jammed) {
                setBack(walk);
            }
            return;
        }
        walk.noteMove();
        for (int i = 0; i < blockers.size(); i++) {
            Body blocker = blockers.get(i);
            Walk other = walks.of(blocker);
            if (other == null) {
                Goal back = CellGoal.returnAfter(navigation, walk, homes.get(i));
                walks.start(new Walk(blocker, back, navigation.state().clock()));
            } else if (other.path() != null) {
                other.noteMove();
            }
        }
    }

    /** Looks for any way round those who will not move, and waits a little, since they may yet. */
    private void setBack(Walk walk) {
        walk.suffer(navigation.ticksOfSteps(walk.body(), walk.goal() instanceof Pursuit ? PATIENCE_STEPS : 1));
        detours.requestLong(walk, other -> !givesWay(other, walk, true));
    }

    private boolean givesWay(Body blocker, Walk walk, boolean jammed) {
        Body body = walk.body();
        if (blocker.isPlayer() || blocker.has(Status.PARALYZED) || blocker.sizeCells() > body.sizeCells()) {
            return false;
        }
        Walk other = walks.of(blocker);
        if (other == null || other.isWaiting()) {
            return makesWayAtRest(blocker, other, walk);
        }
        if (comesTowards(other, body)) {
            return true;
        }
        // One that only goes back to its place has the lowest rank, or it would undo the exchange that it has just
        // made.
        boolean outranks = CellGoal.isReturn(other) && !CellGoal.isReturn(walk);
        return (jammed || outranks) && body.team().equals(blocker.team());
    }

    private boolean makesWayAtRest(Body blocker, @Nullable Walk waiting, Walk walk) {
        Body body = walk.body();
        if (waiting != null && waiting.goal() instanceof Pursuit pursuit && pursuit.hasTargetOf(walk.goal())) {
            return false;
        }
        // An NPC with no team that has never had an order is a fixture, such as a shopkeeper or a guard in a doorway.
        boolean isUnit = waiting != null
                || walks.restOf(blocker) != null
                || !blocker.team().isEmpty();
        Waypoints path = walk.path();
        Cell end = path == null ? walk.destination() : path.end();
        return isUnit
                && CellGoal.chainLengthOf(walk) < MAX_CHAIN_LENGTH
                && body.team().equals(blocker.team())
                && !blocker.footprint().intersects(body.footprintAt(end.x(), end.y()));
    }

    /** Whether an NPC would be nearer to its aim in the place of another actor. */
    private static boolean comesTowards(Walk walk, Body other) {
        BodyShape aim = new BodyShape(walk.aim().centre(), 1);
        return walk.path() != null
                && aim.distanceToCore(other.motion().centre())
                        < aim.distanceToCore(walk.body().motion().centre());
    }
}
