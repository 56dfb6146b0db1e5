package dev.terrace.desktop.game;

import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;

/**
 * A player or an NPC, as far as the server lets this client know it. It stays the same object, and up to date, for as
 * long as it is in sight. Frame thread only.
 */
public interface SeenActor {
    /** The actor's name, which is untrusted text. */
    String name();

    /** The name of the sprite that the server gave the actor. */
    String appearance();

    /** The actor's team, or an empty string if it has none. */
    String team();

    /** The actor's cell, as the server last reported it. */
    CellPos position();

    /** The middle of the actor as it was last drawn. It glides between cells, and for the player it is predicted. */
    Point centre();

    Direction facing();

    boolean isMoving();

    boolean isFlying();

    /**
     * Whether the actor is still in sight. Once this is false, the object stays as it was last seen. If the actor comes
     * back, it is a new object.
     */
    boolean isInSight();

    /** The actor's custom data for a key, or the key's fallback if there is none that this client may know. */
    <T> T get(DataKey<T> key);
}
