package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.space.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way of taking an NPC into a neighbouring cell: at once, or by gliding there. */
interface Stepper {
    /** Takes or begins a careful step. Returns why it cannot, or else null. */
    @Nullable
    Refusal step(Walk walk, Direction way);

    /** The actors for which a step was refused as occupied. */
    List<Body> blockersOf(Body body, Direction way);
}
