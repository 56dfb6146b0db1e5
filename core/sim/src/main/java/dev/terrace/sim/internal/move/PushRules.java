package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/**
 * Knocks actors back. A push collides, falls and takes portals as a move does, but it costs the actor no time, does not
 * turn it, and moves it even if it is paralysed. A chunk that is not loaded stops it like a wall.
 */
public final class PushRules {
    private final MapState state;
    private final FootprintChecker footprints;
    private final MoveRules rules;
    private final FreeMovement freeMovement;
    private final ActorPlacer placer;

    public PushRules(MapState state, FootprintChecker footprints, FreeMovement freeMovement, ActorPlacer placer) {
        this.state = state;
        this.footprints = footprints;
        this.rules = new MoveRules(state, footprints);
        this.freeMovement = freeMovement;
        this.placer = placer;
    }

    public void push(Body body, Point offset) {
        if (!body.isPlaced()) {
            return;
        }
        if (freeMovement.appliesTo(body)) {
            freeMovement.slide(body, (int) offset.x(), (int) offset.y(), StopRule.NONE);
            state.bodies().halt(body);
        } else {
            pushBySteps(body, body.x() + nearestCells(offset.x()), body.y() + nearestCells(offset.y()));
        }
    }

    private void pushBySteps(Body body, int toX, int toY) {
        Direction way = Direction.nearest(toX - body.x(), toY - body.y());
        while (way != null && takeStep(body, way)) {
            way = Direction.nearest(toX - body.x(), toY - body.y());
        }
    }

    /** Returns whether the push goes on after this step. */
    private boolean takeStep(Body body, Direction way) {
        MoveOutcome move = rules.forcedStep(body, way, StopRule.NONE);
        boolean guessed = footprints.isGuessing();
        footprints.discardGuesses();
        if (guessed || !(move instanceof MoveOutcome.Allowed allowed)) {
            return false;
        }
        placer.carryOut(body, allowed, null);
        return allowed.levelsFallen() == 0 && allowed.portal() == null;
    }

    /** Rounds a half away from zero, so that opposite pushes go equally far. */
    private static int nearestCells(long subunits) {
        return Long.signum(subunits)
                * (int) ((Math.abs(subunits) + Point.SUBUNITS_PER_CELL / 2) / Point.SUBUNITS_PER_CELL);
    }
}
