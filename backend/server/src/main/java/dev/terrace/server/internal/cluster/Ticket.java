package dev.terrace.server.internal.cluster;

import dev.terrace.server.internal.access.LoginResult;
import org.jspecify.annotations.Nullable;

/**
 * What a client's ticket to another server stands for: its login, and how far it has come in joining the game.
 *
 * @param heard null if it has been on no map yet
 */
public record Ticket(
        LoginResult pass, Stage stage, @Nullable ChatPosition heard) {
    /** How far the ticket's holder has come. */
    public enum Stage {
        /** The player has logged in, and the game has not heard of it yet. */
        LOGGED_IN,
        /** The game has let the player in, and chosen its map. */
        ACCEPTED,
        /** The player is playing, and only changes servers. */
        IN_TRANSIT
    }
}
