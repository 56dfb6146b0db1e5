package dev.terrace.sim.internal.move;

import dev.terrace.world.actor.Refusal;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** What would come of a step, an ascent or a descent. */
public sealed interface MoveOutcome {
    record Refused(Refusal refusal) implements MoveOutcome {}

    /** The move may be made. It has a portal if it steps onto one. */
    record Allowed(CellPos to, boolean flying, int levelsFallen, Role.@Nullable Portal portal) implements MoveOutcome {}
}
