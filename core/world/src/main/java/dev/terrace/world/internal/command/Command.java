package dev.terrace.world.internal.command;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.List;

/** What an actor asks to do. */
public sealed interface Command {
    /** A step to a neighbouring cell of the same level. */
    record Step(Direction direction, StopRule stopRule) implements Command {}

    /**
     * One tick of free movement, with a thrust along x and y. A thrust longer than {@link #FULL} counts as that length,
     * and a thrust of zero brakes. A body moves only in the ticks in which it is steered.
     */
    record Steer(int x, int y, StopRule stopRule) implements Command {
        public static final int FULL = 127;

        public Steer {
            WorldLimits.checkRange("the thrust in x", x, -FULL, FULL);
            WorldLimits.checkRange("the thrust in y", y, -FULL, FULL);
        }
    }

    /** A steer whose centre may enter only the listed cells, which are those that the game has allowed. No client sends it. */
    record SteerWithin(Steer steer, List<CellPos> allowedCells) implements Command {
        public SteerWithin {
            allowedCells = List.copyOf(allowedCells);
        }
    }

    /** Takes off, or flies one level up. */
    record Ascend() implements Command {}

    /** Lands, or flies one level down. */
    record Descend() implements Command {}

    record Interact(Interaction interaction, Subject subject) implements Command {}

    /** An interaction for which the game has set a reach. No client sends it. */
    record InteractWithin(Interact interact, double reachCells) implements Command {}
}
