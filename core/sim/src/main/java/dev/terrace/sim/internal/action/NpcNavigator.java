package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.MoveOutcome;
import dev.terrace.sim.internal.move.MoveRules;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** Leads NPCs to their goals by careful steps, so that they never fall, change level or take a portal. */
public final class NpcNavigator {
    /**
     * A path avoids only the actors within this distance, and only after one has been in the way. Those farther off
     * will have moved by the time the NPC gets there.
     */
    private static final int AVOIDANCE_CELLS = 3;

    private static final class Walk {
        final int goalX;
        final int goalY;
        final int z;
        final Deque<Direction> steps = new ArrayDeque<>();
        CellPos expectedAt;
        int setbacks;

        Walk(int goalX, int goalY, CellPos start) {
            this.goalX = goalX;
            this.goalY = goalY;
            this.z = start.z();
            this.expectedAt = start;
        }

        boolean isAtGoal(Body body) {
            return body.x() == goalX && body.y() == goalY && body.z() == z;
        }
    }

    private final MapState state;
    private final FootprintChecker footprints;
    private final MoveRules rules;
    private final ActorChunkLoader chunkLoader;
    private final CommandExecutor commands;
    private final Map<Body, Walk> walks = new LinkedHashMap<>();
    private int searchesLeft;

    public NpcNavigator(
            MapState state, FootprintChecker footprints, ActorChunkLoader chunkLoader, CommandExecutor commands) {
        this.state = state;
        this.footprints = footprints;
        this.rules = new MoveRules(state, footprints);
        this.chunkLoader = chunkLoader;
        this.commands = commands;
    }

    /** Starts a walk to a cell of the actor's level, and replaces any walk that is under way. */
    public void start(Body body, int x, int y) {
        walks.put(body, new Walk(x, y, body.position()));
    }

    public boolean isWalking(Body body) {
        return walks.containsKey(body);
    }

    public void cancel(Body body) {
        if (walks.remove(body) != null) {
            state.emit(new SimEvent.WalkEnded(body.id(), false));
        }
    }

    public void advance() {
        searchesLeft = SimLimits.MAX_PATH_SEARCHES_PER_TICK;
        walks.entrySet().removeIf(entry -> entry.getKey().isReady() && advance(entry.getKey(), entry.getValue()));
    }

    /** Takes the next step of a walk, and returns whether the walk has ended. */
    private boolean advance(Body body, Walk walk) {
        if (!walk.isAtGoal(body) && body.z() == walk.z && !body.has(Status.PARALYZED)) {
            if (!body.position().equals(walk.expectedAt)) {
                walk.steps.clear();
            }
            if (walk.steps.isEmpty()) {
                plan(body, walk);
            }
            if (!walk.steps.isEmpty()) {
                step(body, walk);
            }
        }
        if (!walk.isAtGoal(body) && body.z() == walk.z && walk.setbacks <= SimLimits.MAX_SETBACKS_PER_WALK) {
            return false;
        }
        state.emit(new SimEvent.WalkEnded(body.id(), walk.isAtGoal(body)));
        return true;
    }

    private void plan(Body body, Walk walk) {
        if (searchesLeft == 0 || chunkLoader.isWaiting(body)) {
            return;
        }
        searchesLeft--;
        boolean avoidActors = walk.setbacks > 0;
        PathGrid grid = PathGrid.of(
                        (x, y, z) -> footprints.flags(body, x, y, z), body.z(), body.terrains(), body.flying())
                .walled((x, y, toX, toY) -> footprints.walls().fits(body, toX, toY, body.z())
                        && footprints.walls().letStep(body, x, y, toX, toY, body.z()))
                .avoiding((x, y) -> rules.portalEntered(body, x, y) != null || (avoidActors && isTaken(body, x, y)));
        Route route = PathFinder.find(grid, body.x(), body.y(), walk.goalX, walk.goalY);
        if (footprints.mustWait(body)) {
            return;
        }
        chunkLoader.stopWaiting(body);
        walk.steps.addAll(route.steps());
        walk.expectedAt = body.position();
        if (route.steps().isEmpty()) {
            // An actor in the way may move on, so the NPC tries again. If the terrain is in the way, it gives up.
            walk.setbacks += avoidActors ? 1 : SimLimits.MAX_SETBACKS_PER_WALK + 1;
            body.spend(state.settings().stepTicks());
        }
    }

    private boolean isTaken(Body body, int x, int y) {
        return Math.max(Math.abs(x - body.x()), Math.abs(y - body.y())) <= AVOIDANCE_CELLS
                && footprints.collisions().isOccupied(body, x, y, body.z());
    }

    private void step(Body body, Walk walk) {
        Command step = new Command.Step(walk.steps.element(), true);
        MoveOutcome move = commands.decide(body, step);
        if (footprints.mustWait(body)) {
            return;
        }
        if (move instanceof MoveOutcome.Allowed allowed) {
            commands.carryOut(body, step, allowed);
            walk.steps.remove();
            walk.expectedAt = allowed.to();
        } else {
            walk.steps.clear();
            walk.setbacks++;
        }
    }
}
