package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Moves an actor freely for one tick. Each cell that its centre enters counts as stepped into. */
public final class FreeMovement {

    /** The cells that an actor's centre may not enter during one steer. A chunk that is not loaded stops it like a wall. */
    private final class BarredCells implements Obstacles.Cells {
        private final Body body;
        private final StopRule stopRule;
        private final Obstacles.Cells allowedByGame;
        private @Nullable Refusal refusal;

        BarredCells(Body body, StopRule stopRule, Obstacles.Cells allowedByGame) {
            this.body = body;
            this.stopRule = stopRule;
            this.allowedByGame = allowedByGame;
        }

        @Override
        public boolean contains(int x, int y) {
            if (!(rules.glide(body, x, y, stopRule) instanceof MoveOutcome.Refused refused)) {
                return !allowedByGame.contains(x, y);
            }
            // A client foresees the terrain, but is not told where portals are. It learns that from the answer.
            if (refused.refusal() == Refusal.PORTAL || refused.refusal() == Refusal.POLICY) {
                refusal = refused.refusal();
            }
            return true;
        }
    }

    private final MapState state;
    private final FootprintChecker footprints;
    private final MoveRules rules;
    private final ActorPlacer placer;

    public FreeMovement(MapState state, FootprintChecker footprints, ActorPlacer placer) {
        this.state = state;
        this.footprints = footprints;
        this.rules = new MoveRules(state, footprints);
        this.placer = placer;
    }

    /** Carries out a steer. Returns why the actor could not steer or was stopped by a portal, or else null. */
    public @Nullable Refusal perform(Body body, Command.Steer steer) {
        return perform(body, steer, (x, y) -> true);
    }

    /** Carries out a steer that may enter only some cells, with the same result. */
    public @Nullable Refusal perform(Body body, Command.SteerWithin limited) {
        return perform(body, limited.steer(), (x, y) -> limited.allowedCells().contains(new CellPos(x, y, body.z())));
    }

    /** Plays a steer without moving the actor, and asks about each cell that the rules would let its centre enter. */
    public void preview(Body body, Command.Steer steer, Predicate<CellPos> mayEnter) {
        if (!body.isPlaced() || refusalOf(body) != null) {
            return;
        }
        Motion steered = state.paceOf(body).steering().steer(body.motion(), steer);
        BarredCells barred = new BarredCells(
                body, steer.stopRule(), (x, y) -> isIn(body, x, y) || mayEnter.test(new CellPos(x, y, body.z())));
        try {
            Glide.advance(
                    steered,
                    obstacles(body, steered, barred),
                    stride -> isIn(body, stride.cellX(), stride.cellY()) || !endsTick(entering(body, stride)));
        } finally {
            footprints.discardGuesses();
        }
    }

    private @Nullable Refusal perform(Body body, Command.Steer steer, Obstacles.Cells allowedByGame) {
        Refusal refusal = refusalOf(body);
        if (refusal != null) {
            return refusal;
        }
        body.spend(1);
        body.face(Objects.requireNonNullElse(Direction.nearest(steer.x(), steer.y()), body.facing()));
        MoveOutcome.Allowed exit = exitPushedInto(body, steer);
        if (exit != null) {
            placer.carryOut(body, exit, null);
            return null;
        }
        Motion steered = state.paceOf(body).steering().steer(body.motion(), steer);
        return glide(body, steered, new BarredCells(body, steer.stopRule(), allowedByGame));
    }

    private MoveOutcome.@Nullable Allowed exitPushedInto(Body body, Command.Steer steer) {
        Direction way = Direction.nearest(steer.x(), steer.y());
        MoveOutcome.Allowed exit =
                way == null || steer.stopRule() != StopRule.NONE ? null : rules.exitPushedInto(body, way);
        boolean isSure = !footprints.isGuessing();
        footprints.discardGuesses();
        return isSure ? exit : null;
    }

    /** Whether an actor moves freely. On a map with free movement, those of one cell do. */
    public boolean appliesTo(Body body) {
        return state.levels().map().movement() == Movement.FREE && body.sizeCells() == 1;
    }

    /** Moves an actor by an offset in this tick, sliding along whatever it meets. */
    public void slide(Body body, int dx, int dy, StopRule stopRule) {
        glide(
                body,
                new Motion(body.motion().x(), body.motion().y(), dx, dy),
                new BarredCells(body, stopRule, (x, y) -> true));
    }

    private @Nullable Refusal glide(Body body, Motion steered, BarredCells barred) {
        state.bodies().shift(body, steered);
        Glide.advance(steered, obstacles(body, steered, barred), stride -> follow(body, stride));
        footprints.discardGuesses();
        return barred.refusal;
    }

    private @Nullable Refusal refusalOf(Body body) {
        if (body.has(Status.PARALYZED)) {
            return Refusal.PARALYZED;
        }
        return appliesTo(body) ? null : Refusal.POLICY;
    }

    private Obstacles obstacles(Body body, Motion steered, BarredCells barred) {
        int z = body.z();
        return new Obstacles(
                state.walls().on(z),
                (x, y) -> !CellFlags.isPassable(state.cells().flags(x, y, z)),
                barred,
                footprints.edgesFor(body),
                footprints.collisions().near(body, body.x(), body.y(), z, Glide.reachCells(steered)));
    }

    /** Moves the actor to the end of a stride, and returns whether it goes on in this tick. */
    private boolean follow(Body body, Motion stride) {
        if (isIn(body, stride.cellX(), stride.cellY())) {
            state.bodies().shift(body, stride);
            return true;
        }
        MoveOutcome.Allowed move = entering(body, stride);
        footprints.discardGuesses();
        placer.carryOut(body, move, move.levelsFallen() > 0 ? null : stride);
        return !endsTick(move);
    }

    /** The move into the cell where a stride ends. A stride never ends in a barred cell, so the move is allowed. */
    private MoveOutcome.Allowed entering(Body body, Motion stride) {
        return (MoveOutcome.Allowed) rules.glide(body, stride.cellX(), stride.cellY(), StopRule.NONE);
    }

    private static boolean endsTick(MoveOutcome.Allowed move) {
        return move.levelsFallen() > 0 || move.portal() != null;
    }

    private static boolean isIn(Body body, int x, int y) {
        return x == body.x() && y == body.y();
    }
}
