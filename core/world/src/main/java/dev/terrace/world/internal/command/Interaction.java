package dev.terrace.world.internal.command;

/** What an actor can do to another actor or to an object. */
public enum Interaction {
    /** Selects the subject, which may be on any level that is in sight. */
    TARGET,
    /** Describes the subject, which may be on any level that is in sight. */
    EXAMINE,
    STRIKE,
    USE,
    PICK_UP,
    TALK,
    /** An action that the game defines. It needs reach, as a strike does. */
    CUSTOM
}
