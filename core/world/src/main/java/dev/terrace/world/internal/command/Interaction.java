package dev.terrace.world.internal.command;

/** What an actor can do to another actor or to an object. */
public enum Interaction {
    /** Selects it, at any depth. */
    TARGET,
    /** Describes it, at any depth. */
    EXAMINE,
    STRIKE,
    USE,
    PICK_UP,
    TALK,
    /** An action of the game's own, with the same rule of reach. */
    CUSTOM
}
