package dev.terrace.script.internal;

import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/** What has become of a script's file. */
sealed interface Change {
    String file();

    /** Whoever takes this closes the sandbox. */
    record Compiled(String file, String code, Sandbox sandbox) implements Change {}

    /** {@code code} is null if the file cannot even be read. */
    record Broken(String file, @Nullable String code, String problem) implements Change {}

    record Deleted(String file) implements Change {}

    static Change of(String file, @Nullable Source source) {
        if (source instanceof Source.Text text) {
            try {
                return new Compiled(file, text.code(), new Sandbox(file, text.code()));
            } catch (TerraceException e) {
                return new Broken(file, text.code(), String.valueOf(e.getMessage()));
            }
        }
        return source instanceof Source.Unreadable unreadable
                ? new Broken(file, null, unreadable.problem())
                : new Deleted(file);
    }
}
