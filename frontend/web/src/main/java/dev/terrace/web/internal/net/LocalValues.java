package dev.terrace.web.internal.net;

import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Small values in the browser's {@code localStorage}, which it may have switched off or filled up. */
public final class LocalValues {
    private static final String PREFIX = "terrace.";

    private LocalValues() {}

    public static @Nullable String get(String name) {
        try {
            return Window.current().getLocalStorage().getItem(PREFIX + name);
        } catch (RuntimeException switchedOff) {
            return null;
        }
    }

    /** Throws a {@link TerraceException} if the value cannot be kept. */
    public static void set(String name, String value) {
        try {
            Window.current().getLocalStorage().setItem(PREFIX + name, value);
        } catch (RuntimeException e) {
            throw new TerraceException("this browser does not let the page store anything", e);
        }
    }
}
