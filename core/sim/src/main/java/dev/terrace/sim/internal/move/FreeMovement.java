package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.sim.internal.motion.SteeringLimits;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Direction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves an actor freely for one tick. Each cell that its centre enters counts as stepped into. */
public final class FreeMovement {
    /** Thrust this many times stronger on one axis than on the other faces straight along that axis. */
    private static final int STRAIGHT_RATIO = 2;

    private final MapState state;
    private final FootprintChecker footprints;
    private final MoveRules rules;
    private final ActorPlacer placer;
    private final SteeringLimits handling;

    public FreeMovement(MapState state, FootprintChecker footprints, ActorPlacer placer) {
        this.state = state;
        this.footprints = footprints;
        this.rules = new MoveRules(state, footprints);
        this.placer = placer;
        this.handling = SteeringLimits.of(state.settings().stepTicks());
    }

    /** Returns the refusal, or null. */
    public @Nullable Refusal perform(Body body, Command.Steer steer) {
        if (body.has(Status.PARALYZED)) {
            return Refusal.PARALYZED;
        }
        if (state.levels().map().movement() != Movement.FREE || body.sizeCells() > 1) {
            return Refusal.POLICY;
        }
        body.spend(1);
        steer(body, steer);
        return null;
    }

    /** A fall or a portal ends the tick's movement. A chunk that is not loaded stops it like a wall. */
    private void steer(Body body, Command.Steer steer) {
        face(body, steer);
        int z = body.z();
        Obstacles obstacles = new Obstacles(
                state.walls().on(z),
                (x, y) -> !CellFlags.isPassable(state.cells().flags(x, y, z)),
                (x, y) -> !(rules.glide(body, x, y) instanceof MoveOutcome.Allowed));
        Motion steered = handling.steer(body.motion(), steer);
        state.bodies().shift(body, steered);
        Glide.advance(steered, obstacles, stride -> follow(body, stride));
        footprints.discardGuesses();
    }

    /** Returns whether the actor goes on. */
    private boolean follow(Body body, Motion stride) {
        if (stride.cellX() == body.x() && stride.cellY() == body.y()) {
            state.bodies().shift(body, stride);
            return true;
        }
        MoveOutcome.Allowed move = (MoveOutcome.Allowed) rules.glide(body, stride.cellX(), stride.cellY());
        footprints.discardGuesses();
        placer.carryOut(body, move, move.levelsFallen() > 0 ? null : stride);
        return move.levelsFallen() == 0 && move.portal() == null;
    }

    private static void face(Body body, Command.Steer steer) {
        int x = STRAIGHT_RATIO * Math.abs(steer.x()) > Math.abs(steer.y()) ? Integer.signum(steer.x()) : 0;
        int y = STRAIGHT_RATIO * Math.abs(steer.y()) > Math.abs(steer.x()) ? Integer.signum(steer.y()) : 0;
        body.face(Objects.requireNonNullElse(Direction.ofStep(x, y), body.facing()));
    }
}
