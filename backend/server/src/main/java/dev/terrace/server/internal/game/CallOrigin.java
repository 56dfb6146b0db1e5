package dev.terrace.server.internal.game;

/**
 * Tracks whether the running game code goes back to the game's start, directly or through a timer or a job. Each server
 * of a cluster runs a copy of the game, and every copy runs such <em>replicated</em> code. So its effects must stay on
 * the server's own map, or they would happen once for each server.
 */
final class CallOrigin {
    private boolean replicated;

    boolean isReplicated() {
        return replicated;
    }

    /** Wraps code so that it has the present origin when it runs later. */
    Runnable preserve(Runnable code) {
        boolean now = replicated;
        return () -> run(now, code);
    }

    void run(boolean asReplicated, Runnable code) {
        boolean before = replicated;
        replicated = asReplicated;
        try {
            code.run();
        } finally {
            replicated = before;
        }
    }
}
