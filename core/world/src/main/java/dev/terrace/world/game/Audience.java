package dev.terrace.world.game;

/** Which clients are sent a piece of custom data. */
public enum Audience {
    /** All who see the actor or the object. */
    EVERYONE,
    /** Only the player whose actor has it. */
    OWNER,
    /** It never leaves the server, except with an object to a builder. */
    NOBODY
}
