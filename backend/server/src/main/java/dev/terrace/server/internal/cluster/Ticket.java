package dev.terrace.server.internal.cluster;

import dev.terrace.server.internal.access.LoginResult;

/** What a ticket stands for. */
public record Ticket(LoginResult pass, Stage stage) {
    /** How far its holder has come. */
    public enum Stage {
        /** The game has not heard of it. */
        LOGGED_IN,
        /** The game has let it in, and chosen its map. */
        ACCEPTED,
        /** It is playing, and only changes servers. */
        IN_TRANSIT
    }
}
