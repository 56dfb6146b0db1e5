package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.Results;
import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.world.WorldLimits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Gives one script the modules that it requires, and knows whether any of them has changed since. */
final class RequiredModules {
    private final ScriptModules modules;

    /** By file. A module that was missing is here too, since the script may work once it is there. */
    private final Map<String, Optional<ScriptModules.Version>> found = new HashMap<>();

    RequiredModules(ScriptModules modules) {
        this.modules = modules;
    }

    /** The sandbox's own {@code require} asks this for a module's file and code, and runs that once. */
    void addTo(Library library) {
        library.query("require", call -> {
            String name = call.argument(1).text();
            String file = ScriptModules.pathOf(name);
            if (!found.containsKey(file)) {
                WorldLimits.checkRange("the length of the name", name.length(), 0, ScriptLimits.MAX_MODULE_NAME_CHARS);
                WorldLimits.checkRange(
                        "the number of names required", found.size() + 1L, 0, ScriptLimits.MAX_REQUIRED_NAMES);
                found.put(file, Optional.ofNullable(modules.get(file)));
            }
            return Results.of(file, modules.codeOf(name));
        });
    }

    boolean haveChanged() {
        return found.entrySet().stream()
                .anyMatch(entry -> !entry.getValue().equals(Optional.ofNullable(modules.get(entry.getKey()))));
    }
}
