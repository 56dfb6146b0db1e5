package dev.terrace.server.internal.failure;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Names the game code or script that the tick thread is running, so that another thread can say what hangs. */
public final class GameCodeTracker {
    private final AtomicReference<@Nullable String> current = new AtomicReference<>();

    /** Runs code under a name. Tick thread only. */
    public <T extends @Nullable Object> T during(String what, Supplier<T> code) {
        // Sight rules come through here for every pair of actors, so it avoids the cost of a volatile write.
        String outer = current.getPlain();
        current.setRelease(what);
        try {
            return code.get();
        } finally {
            current.setRelease(outer);
        }
    }

    /** The innermost name, or null while the engine's own code runs. Any thread may call it. */
    public @Nullable String current() {
        return current.get();
    }
}
