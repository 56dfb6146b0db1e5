package dev.terrace.server.game;

import org.jspecify.annotations.Nullable;

/** Lets a listener stop what is about to happen. It has effect only while the event's listeners run. */
public final class Veto {
    private @Nullable String reason;

    /** Stops it. The player is told the reason. */
    public void cancel(String reason) {
        this.reason = reason;
    }

    /** Why it was cancelled, or null if it goes ahead. */
    public @Nullable String reason() {
        return reason;
    }
}
