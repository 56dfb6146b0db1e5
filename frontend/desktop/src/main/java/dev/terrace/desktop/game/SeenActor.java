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
    /** Untrusted text. */
    String name();

    /** The name of the sprite that the server gave it. */
    String appearance();

    /** Empty for none. */
    String team();

    /** Its cell, as the server last said. */
    CellPos position();

    /** The middle of where it was last drawn, which glides between cells, and for the player is predicted. */
    Point centre();

    Direction facing();

    boolean isMoving();

    boolean isFlying();

    /** Once this is false it stays as it was last seen. If it comes back, it is another object. */
    boolean isInSight();

    /** Its custom data, or the key's fallback if there is none that this client may know. */
    <T> T get(DataKey<T> key);
}
