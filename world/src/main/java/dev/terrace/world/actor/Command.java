package dev.terrace.world.actor;

import dev.terrace.world.space.Direction;

/** What an actor asks to do. */
public sealed interface Command {
    /**
     * One cell sideways.
     *
     * @param careful part of a run or a path, and so refused if it would change the level or the map
     */
    record Step(Direction direction, boolean careful) implements Command {}

    /** Takes off, or flies one level up. */
    record Ascend() implements Command {}

    /** Lands, or flies one level down. */
    record Descend() implements Command {}

    record Interact(Interaction interaction, Subject subject) implements Command {}
}
