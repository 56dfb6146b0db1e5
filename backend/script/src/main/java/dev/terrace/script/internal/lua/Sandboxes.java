package dev.terrace.script.internal.lua;

import java.util.ArrayList;
import java.util.List;

/**
 * Opens sandboxes, and closes those that are left at the end. An open one keeps all that its script can reach in memory,
 * which is a whole server. Any thread may call it.
 */
public final class Sandboxes {
    private final List<Sandbox> open = new ArrayList<>();
    private boolean closed;

    /** After {@link #closeAll} the sandbox comes back closed, since a worker may still be compiling then. */
    public Sandbox open(String file, String source) {
        Sandbox sandbox = new Sandbox(file, source);
        synchronized (this) {
            open.removeIf(Sandbox::isClosed);
            if (closed) {
                sandbox.close();
            } else {
                open.add(sandbox);
            }
        }
        return sandbox;
    }

    /** No other thread may be running one of them. */
    public synchronized void closeAll() {
        closed = true;
        open.forEach(Sandbox::close);
        open.clear();
    }
}
