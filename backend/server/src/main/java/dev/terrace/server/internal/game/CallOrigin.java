package dev.terrace.server.internal.game;

/**
 * Whether the game is acting by itself: in its start, or in a timer that goes back to that. Each server of a cluster runs
 * a copy of the game, and every copy does those things, so each does them to its own map alone.
 */
final class CallOrigin {
    private boolean own;

    boolean isOwn() {
        return own;
    }

    /** The same code, to be run later on the initiative of what is running now. */
    Runnable carryOver(Runnable code) {
        boolean now = own;
        return () -> run(now, code);
    }

    void run(boolean asOwn, Runnable code) {
        boolean before = own;
        own = asOwn;
        try {
            code.run();
        } finally {
            own = before;
        }
    }
}
