package dev.terrace.world.game;

/** Which clients are sent a piece of custom data. */
public enum Audience {
    /** It is sent to everyone who sees the actor or the object. */
    EVERYONE,
    /** It is sent only to the player whose actor has it. */
    OWNER,
    /** It is sent to no player. Builders do get it as part of an object. */
    NOBODY
}
