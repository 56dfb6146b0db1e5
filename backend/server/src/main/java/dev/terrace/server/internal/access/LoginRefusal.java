package dev.terrace.server.internal.access;

import dev.terrace.world.TerraceException;

/** A refusal whose message the user may read. Any other failure of a login is the server's own. */
final class LoginRefusal extends TerraceException {
    private static final long serialVersionUID = 1;

    enum Kind {
        /** Guessing could have caused it, so it counts as a failed login. */
        WRONG_SECRET,
        /** The client may get in under another name. */
        NAME_TAKEN,
        NOT_ALLOWED
    }

    private final Kind kind;

    LoginRefusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    static boolean is(Kind kind, RuntimeException failure) {
        return failure instanceof LoginRefusal refusal && refusal.kind == kind;
    }
}
