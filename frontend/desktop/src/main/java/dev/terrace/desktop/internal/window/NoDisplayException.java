package dev.terrace.desktop.internal.window;

import dev.terrace.world.TerraceException;

/** No window can be opened. */
public final class NoDisplayException extends TerraceException {
    private static final long serialVersionUID = 1;

    private final String reason;

    NoDisplayException(String reason) {
        super("cannot open a window: " + reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
