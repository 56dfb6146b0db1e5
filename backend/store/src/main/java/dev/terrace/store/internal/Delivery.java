package dev.terrace.store.internal;

import dev.terrace.world.map.Property;

/**
 * A value that waits for a player.
 *
 * @param id unique in the world; a player's deliveries are raised in the order of their ids
 * @param addressee the player's name as the game spelt it
 */
public record Delivery(String id, String addressee, Property value) {
    /** What has become of a delivery. */
    public enum State {
        WAITING,

        /** The game failed to take it, so it is kept until an admin has it raised again. */
        SET_ASIDE,

        TAKEN
    }
}
