package dev.terrace.world.internal.command;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;

/** What an actor asks to do. */
public sealed interface Command {
    /**
     * One cell sideways.
     *
     * @param careful part of a run or a path, and so refused if it would change the level or the map
     */
    record Step(Direction direction, boolean careful) implements Command {}

    /**
     * One tick of free movement, with thrust towards x and y. Thrust beyond the length {@link #FULL} counts as that, and
     * none brakes. A body moves only in the ticks in which it is steered.
     */
    record Steer(int x, int y) implements Command {
        public static final int FULL = 127;

        public Steer {
            WorldLimits.checkRange("the thrust in x", x, -FULL, FULL);
            WorldLimits.checkRange("the thrust in y", y, -FULL, FULL);
        }
    }

    /** Takes off, or flies one level up. */
    record Ascend() implements Command {}

    /** Lands, or flies one level down. */
    record Descend() implements Command {}

    record Interact(Interaction interaction, Subject subject) implements Command {}
}
