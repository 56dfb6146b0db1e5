package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.action.CommandExecutor;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Carries out the orders of a map's NPCs. In each tick their goals decide where they head, then the searches run that the
 * tick has room for, and then they move. They move with care, so they never fall, and change level only in a pursuit that
 * allows it.
 */
public final class NpcNavigator {
    private final MapState state;
    private final FootprintChecker footprints;
    private final ActorChunkLoader chunkLoader;
    private final ActorPlacer placer;
    private final Walks walks = new Walks();
    private final SearchQueue searches = new SearchQueue();
    private final NavigationContext navigation;
    private final StepMover stepMover;
    private final Mover glideMover;

    public NpcNavigator(
            MapState state,
            FootprintChecker footprints,
            ActorChunkLoader chunkLoader,
            FreeMovement freeMovement,
            ActorPlacer placer,
            CommandExecutor commands) {
        this.state = state;
        this.footprints = footprints;
        this.chunkLoader = chunkLoader;
        this.placer = placer;
        NpcTerrain terrain = new NpcTerrain(state, footprints, freeMovement);
        PathFinder finder = new PathFinder();
        PathPlanner planner = new PathPlanner(state, terrain, footprints, chunkLoader, searches, finder);
        navigation = new NavigationContext(state, footprints, commands, terrain, walks, searches, finder, planner);
        CrowdRules crowd = new CrowdRules(navigation, placer);
        stepMover = new StepMover(terrain, new InstantStepper(navigation), crowd);
        glideMover = new GlideMover(navigation, freeMovement, crowd);
    }

    public void walkTo(Body body, int x, int y) {
        start(body, CellGoal.walk(navigation, new Cell(x, y), body.z()));
    }

    /** Sends an NPC to the free place that is nearest to a cell. */
    public void gather(Body body, int x, int y) {
        start(body, CellGoal.gather(navigation, new Cell(x, y), body.z(), null));
    }

    /** The same, but it takes the place at an offset from that cell if it can. */
    public void gather(Body body, int x, int y, int dx, int dy) {
        start(body, CellGoal.gather(navigation, new Cell(x, y), body.z(), new Cell(x + dx, y + dy)));
    }

    public void follow(Body body, int targetId, long distanceSubunits, boolean acrossLevels) {
        Body target = state.bodies().get(targetId);
        if (target == null) {
            stop(body);
            state.emit(new SimEvent.WalkEnded(body.id(), false));
        } else {
            start(body, new Pursuit(navigation, target, distanceSubunits, acrossLevels));
        }
    }

    /** Ends an NPC's walk without an event. */
    public void stop(Body body) {
        end(body);
        walks.noteRest(body, new Walks.Rest(null, state.clock().now()));
    }

    /** Ends an actor's walk as one that has failed, and forgets it. */
    public void cancel(Body body) {
        boolean hadOrder = hasOrder(body);
        end(body);
        walks.forgetRest(body);
        if (hadOrder) {
            state.emit(new SimEvent.WalkEnded(body.id(), false));
        }
    }

    public boolean hasOrder(Body body) {
        Walk walk = walks.of(body);
        return walk != null && !CellGoal.isReturn(walk);
    }

    /** Whether an NPC goes back to its place, after it has made way for another. */
    public boolean isReturning(Body body) {
        Walk walk = walks.of(body);
        return walk != null && CellGoal.isReturn(walk);
    }

    public void advance() {
        navigation.terrain().catchUp();
        if (walks.isEmpty()) {
            searches.clear();
            return;
        }
        List<Walk> moving = new ArrayList<>();
        for (Walk walk : walks.all()) {
            if (review(walk)) {
                moving.add(walk);
            }
            footprints.discardGuesses();
        }
        searches.run();
        footprints.discardGuesses();
        // Those who are blocked go last, since whoever is in their way may move on in this same tick.
        List<Walk> blocked = new ArrayList<>();
        for (Walk walk : moving) {
            if (facesActor(walk)) {
                blocked.add(walk);
            } else {
                takeTurn(walk);
            }
        }
        blocked.forEach(this::takeTurn);
    }

    private boolean facesActor(Walk walk) {
        Body body = walk.body();
        if (!body.isReady()
                || walk.path() == null
                || walk.isPaused()
                || navigation.terrain().glides(body)) {
            return false;
        }
        Direction way = stepMover.wayOf(walk);
        footprints.discardGuesses();
        return way != null
                && footprints.collisions().isOccupied(body, body.x() + way.dx(), body.y() + way.dy(), body.z());
    }

    private void takeTurn(Walk walk) {
        // An exchange of places with another NPC may have used up its turn.
        if (walk.body().isReady()) {
            move(walk);
            footprints.discardGuesses();
        }
    }

    private void start(Body body, Goal goal) {
        Walk current = walks.of(body);
        if (current == null || !goal.repeats(current.goal())) {
            searches.cancel(body);
            walks.forgetRest(body);
            walks.start(new Walk(body, goal, state.clock()));
        }
    }

    /** Asks a walk's goal what to do, and returns whether the NPC is to move in this tick. */
    private boolean review(Walk walk) {
        Body body = walk.body();
        if (!body.isReady()) {
            if (!body.isPlaced() && placer.isStranded(body)) {
                finish(walk, false);
            }
            return false;
        }
        Goal.Next next =
                body.has(Status.PARALYZED) ? Goal.Next.WAIT : walk.goal().review(walk);
        walk.setWaiting(next == Goal.Next.WAIT);
        if (next == Goal.Next.WAIT) {
            walk.noteProgress();
            halt(body);
        } else if (next != Goal.Next.MOVE) {
            finish(walk, next == Goal.Next.ARRIVE);
        }
        return next == Goal.Next.MOVE;
    }

    private void move(Walk walk) {
        Body body = walk.body();
        Mover mover = navigation.terrain().glides(body) ? glideMover : stepMover;
        Point before = body.centre();
        if (walk.path() != null && !walk.isPaused()) {
            mover.move(walk);
        } else if (walk.path() == null && !walk.isBroken() && searches.isWaiting(body)) {
            mover.moveWithoutPath(walk);
        } else {
            walk.reserve(null);
        }
        if (body.centre().equals(before)) {
            halt(body);
        } else if (walk.goal() instanceof CellGoal
                && body.isCentred()
                && walk.destination().is(body.x(), body.y())) {
            // The game hears of an arrival in the tick of the last step, so that its next order costs no time.
            finish(walk, walk.goal().review(walk) == Goal.Next.ARRIVE);
        }
    }

    private void finish(Walk walk, boolean arrived) {
        Body body = walk.body();
        end(body);
        if (!CellGoal.isReturn(walk)) {
            Cell gatheredAt = walk.goal() instanceof CellGoal goal ? goal.gatheringPoint(arrived) : null;
            walks.noteRest(body, new Walks.Rest(gatheredAt, state.clock().now()));
            state.emit(new SimEvent.WalkEnded(body.id(), arrived));
        }
    }

    private void end(Body body) {
        if (walks.end(body) != null) {
            searches.cancel(body);
            halt(body);
            if (body.isPlaced()) {
                chunkLoader.stopWaiting(body);
            }
        }
    }

    private void halt(Body body) {
        if (!body.motion().isResting()) {
            state.bodies().halt(body);
        }
    }
}
