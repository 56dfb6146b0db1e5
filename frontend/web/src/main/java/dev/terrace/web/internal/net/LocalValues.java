package dev.terrace.web.internal.net;

import dev.terrace.web.internal.platform.BrowserConsole;
import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Small values in the browser's {@code localStorage}, which it may have switched off or filled up. */
public final class LocalValues {
    /** The name that was last played. A tab has it too while a reload should join again, and is otherwise empty. */
    public static final String PLAYER_NAME = "name";

    private static final String PREFIX = "terrace.";

    private LocalValues() {}

    public static @Nullable String get(String name) {
        try {
            return Window.current().getLocalStorage().getItem(PREFIX + name);
        } catch (RuntimeException switchedOff) {
            return null;
        }
    }

    /** For a value that is only a convenience. */
    public static void setIfPossible(String name, String value) {
        try {
            set(name, value);
        } catch (TerraceException switchedOff) {
            BrowserConsole.warn("The " + name + " is not remembered: " + switchedOff.getMessage());
        }
    }

    /** A value that lasts through reloads of this tab, and no longer. */
    public static @Nullable String getOfTab(String name) {
        try {
            return Window.current().getSessionStorage().getItem(PREFIX + name);
        } catch (RuntimeException switchedOff) {
            return null;
        }
    }

    public static void setOfTab(String name, String value) {
        try {
            Window.current().getSessionStorage().setItem(PREFIX + name, value);
        } catch (RuntimeException switchedOff) {
            BrowserConsole.warn("A reload will ask for the " + name + " again");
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
