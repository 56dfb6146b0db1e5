package dev.terrace.server.internal.player;

import dev.terrace.world.internal.actor.ActorChange;

/**
 * A player's way through a portal to another map of this server. Only that map can tell whether it has a place, so the
 * move is answered once the player stands somewhere again.
 *
 * @param sequence the number of the move onto the portal
 * @param back the change that returns the player to where it made that move
 * @param refused whether the player has been sent back
 */
record PortalTrip(int sequence, String destination, ActorChange.Return back, boolean refused) {
    PortalTrip asRefused() {
        return new PortalTrip(sequence, destination, back, true);
    }
}
