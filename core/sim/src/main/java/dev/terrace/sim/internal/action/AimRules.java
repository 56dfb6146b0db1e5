package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.sight.SightRules;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** Judges where an actor aims. It changes nothing, so an aim needs no tick of the simulation and delays no move. */
public final class AimRules {
    /** The steps in which an aim at a hidden point is drawn back towards the actor. */
    private static final int STEP_SUBUNITS = Point.SUBUNITS_PER_CELL / 8;

    private final MapState state;
    private final SightRules sight;

    public AimRules(MapState state, SightRules sight) {
        this.state = state;
        this.sight = sight;
    }

    /** Why an actor may not aim at a point, or null if it may. With a reach of 0, any distance will do. */
    public @Nullable Refusal refusalOf(Body body, Point at, int z, double reachCells) {
        if (reachCells > 0 && body.eye().distanceTo(at) > reachCells * Point.SUBUNITS_PER_CELL) {
            return Refusal.OUT_OF_REACH;
        }
        return z == body.z() || sight.hasLineTo(body, at, z) ? null : Refusal.NOT_VISIBLE;
    }

    /**
     * The point itself if it is in sight, light aside, and otherwise the farthest one in that direction that is. So a
     * player can shoot towards what a wall hides, and yet a game is never given a point behind one.
     */
    public Point withinSight(Body body, Point at, int z) {
        if (sight.hasLineToPlace(body, at, z)) {
            return at;
        }
        double length = Math.max(1, body.eye().distanceTo(at));
        double farthest = Math.min(length, (state.settings().viewRadiusCells() + 1.0) * Point.SUBUNITS_PER_CELL);
        for (int steps = (int) (farthest / STEP_SUBUNITS); steps > 0; steps--) {
            Point nearer = body.eye().towards(at, (double) steps * STEP_SUBUNITS / length);
            if (sight.hasLineTo(body, nearer, z)) {
                return nearer;
            }
        }
        // Something opaque is right at the actor. What is left of the aim is just long enough to keep its direction.
        return body.eye().towards(at, Math.min(1, Point.SUBUNITS_PER_UNIT / length));
    }
}
