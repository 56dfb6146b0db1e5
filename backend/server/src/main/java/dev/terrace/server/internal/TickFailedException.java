package dev.terrace.server.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;

/** A server's tick thread has died, or has hung so that the server was stopped without it. */
public final class TickFailedException extends TerraceException {
    private static final long serialVersionUID = 1;
    private static final String CONSEQUENCE = "; the world stays as of its last commit";

    TickFailedException(String problem) {
        super(problem + CONSEQUENCE);
    }

    TickFailedException(Throwable cause) {
        super("the tick thread died of " + PlainText.of(cause.toString()) + CONSEQUENCE, cause);
    }
}
