package dev.terrace.world.actor;

/** A condition of an actor that the rules read. */
public enum Status {
    PARALYZED,
    INVISIBLE,
    SEE_INVISIBLE,
    DARK_SIGHT,
    /** Carries a light. */
    LANTERN
}
