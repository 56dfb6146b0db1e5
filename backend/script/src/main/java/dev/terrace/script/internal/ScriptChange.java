package dev.terrace.script.internal;

import dev.terrace.script.internal.api.ScriptModules;
import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.script.internal.lua.Sandboxes;
import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/** What has become of the file of a script or a module. */
sealed interface ScriptChange {
    String file();

    /** Whoever takes this closes the sandbox. */
    record Compiled(String file, String code, Sandbox sandbox) implements ScriptChange {}

    /** {@code code} is null if the file cannot even be read. */
    record Broken(String file, @Nullable String code, String problem) implements ScriptChange {}

    record Deleted(String file) implements ScriptChange {}

    /** Takes it as the change of a module. A module runs in the state of each script that requires it, not in its own. */
    default void applyTo(ScriptModules modules) {
        if (this instanceof Compiled compiled) {
            compiled.sandbox().close();
            modules.put(file(), new ScriptModules.Version(compiled.code(), null));
        } else if (this instanceof Broken broken) {
            modules.put(file(), new ScriptModules.Version(broken.code(), broken.problem()));
        } else {
            modules.remove(file());
        }
    }

    static ScriptChange of(String file, @Nullable ScriptSource source, Sandboxes sandboxes) {
        if (source instanceof ScriptSource.Text text) {
            try {
                return new Compiled(file, text.code(), sandboxes.open(file, text.code()));
            } catch (TerraceException e) {
                return new Broken(file, text.code(), String.valueOf(e.getMessage()));
            }
        }
        return source instanceof ScriptSource.Unreadable unreadable
                ? new Broken(file, null, unreadable.problem())
                : new Deleted(file);
    }
}
