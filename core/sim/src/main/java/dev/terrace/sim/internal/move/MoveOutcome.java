package dev.terrace.sim.internal.move;

import dev.terrace.world.actor.Refusal;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** The result that a step, an ascent or a descent would have. */
public sealed interface MoveOutcome {
    record Refused(Refusal refusal) implements MoveOutcome {}

    /** The move may be made. {@code portal} is the portal that it steps onto, or null. */
    record Allowed(CellPos to, boolean flying, int levelsFallen, Role.@Nullable Portal portal) implements MoveOutcome {}
}
