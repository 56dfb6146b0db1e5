package dev.terrace.server.internal.failure;

/** What a player is told when a game's code or a script fails. The cause is for the log and for admins alone. */
public final class FailureNotices {
    public static final String COMMAND = "The command failed.";
    public static final String VETO = "That is not possible just now, as the game has an error.";

    private FailureNotices() {}
}
