package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Moves an NPC along its path cell by cell, and sideways past an actor if that still brings it nearer. */
final class StepMover implements Mover {
    private final NpcTerrain terrain;
    private final Stepper stepper;
    private final CrowdRules crowd;

    StepMover(NpcTerrain terrain, Stepper stepper, CrowdRules crowd) {
        this.terrain = terrain;
        this.stepper = stepper;
        this.crowd = crowd;
    }

    @Override
    public void move(Walk walk) {
        Body body = walk.body();
        Direction way = wayOf(walk);
        Refusal refusal = way == null ? Refusal.BLOCKED : stepOrSidestep(walk, way);
        if (refusal == null) {
            walk.noteMove();
        } else if (way != null && refusal == Refusal.OCCUPIED) {
            crowd.resolve(walk, stepper.blockersOf(body, way), Cell.of(body).step(way));
        } else if (!walk.isAtEndOfPath()) {
            walk.breakPath();
        }
    }

    @Override
    public void moveWithoutPath(Walk walk) {
        Direction way = Cell.of(walk.body()).wayTo(walk.destination());
        if (way != null && stepper.step(walk, way) != null && stepper.step(walk, way.turned(1)) != null) {
            stepper.step(walk, way.turned(-1));
        }
    }

    /** Takes the next step if nothing is in its way, and otherwise changes nothing. */
    void moveIfFree(Walk walk) {
        Direction way = wayOf(walk);
        if (way != null) {
            stepper.step(walk, way);
        }
    }

    /** The direction of the next step, or null if the path has ended or is closed. */
    @Nullable
    Direction wayOf(Walk walk) {
        Cell here = Cell.of(walk.body());
        StepGrid grid = terrain.gridFor(walk.body());
        boolean aimed =
                walk.hasFreshAim() || walk.chooseAim(cell -> grid.isLineOpen(here.x(), here.y(), cell.x(), cell.y()));
        return aimed ? here.wayTo(walk.aim()) : null;
    }

    private @Nullable Refusal stepOrSidestep(Walk walk, Direction way) {
        Refusal refusal = stepper.step(walk, way);
        return refusal == Refusal.OCCUPIED && (sidestep(walk, way.turned(1)) || sidestep(walk, way.turned(-1)))
                ? null
                : refusal;
    }

    private boolean sidestep(Walk walk, Direction way) {
        Cell here = Cell.of(walk.body());
        Cell to = here.step(way);
        Cell aim = walk.aim();
        return to.costTo(aim) < here.costTo(aim)
                && terrain.gridFor(walk.body()).isLineOpen(to.x(), to.y(), aim.x(), aim.y())
                && stepper.step(walk, way) == null;
    }
}
