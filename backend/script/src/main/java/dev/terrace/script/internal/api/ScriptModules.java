package dev.terrace.script.internal.api;

import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.world.TerraceException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of {@code scripts/lib} as {@code require} finds them. One thread at a time may use it. */
public final class ScriptModules {
    /**
     * One version of a module.
     *
     * @param code null if the file cannot be read
     * @param problem why it cannot be run, or null if it can
     */
    public record Version(@Nullable String code, @Nullable String problem) {}

    /** Folders are parted by dots, as is usual in Lua, or by slashes. */
    private static final Pattern NAME = Pattern.compile("[^./\\\\]++(?:[./][^./\\\\]++)*+");

    /** Stands for the text of a module that cannot be read, which might have guarded anything. */
    private static final String ANY_GUARD = "'before_' 'before_join' add_wall";

    private final Map<String, Version> byFile = new TreeMap<>();

    /** The module in a file such as {@code scripts/lib/health.lua}, or null if there is none. */
    public @Nullable Version get(String file) {
        return byFile.get(file);
    }

    public void put(String file, Version version) {
        byFile.put(file, version);
    }

    public void remove(String file) {
        byFile.remove(file);
    }

    /**
     * A script's text, followed by that of each module that it may come to require. What a script guards is judged from
     * this when it cannot be run.
     */
    public String withRequiredText(String code) {
        StringBuilder text = new StringBuilder(code);
        Set<String> reached = new HashSet<>();
        Deque<String> unread = new ArrayDeque<>(List.of(code));
        while (!unread.isEmpty()) {
            for (RequireCall call : RequireCall.in(unread.remove())) {
                String name = call.name();
                for (String file : name == null ? byFile.keySet() : Set.of(pathOf(name))) {
                    Version module = byFile.get(file);
                    if (module != null && reached.add(file)) {
                        String more = Objects.requireNonNullElse(module.code(), ANY_GUARD);
                        text.append('\n').append(more);
                        unread.add(more);
                    }
                }
            }
        }
        return text.toString();
    }

    /** The error of each {@code require} in a file's text that names no module. */
    public List<String> missingFrom(String file, String code) {
        List<String> problems = new ArrayList<>();
        for (RequireCall call : RequireCall.in(code)) {
            String name = call.name();
            if (name != null && !(NAME.matcher(name).matches() && byFile.containsKey(pathOf(name)))) {
                problems.add(file + ":" + call.lineIn(code) + ": require: " + whyMissing(name));
            }
        }
        return problems;
    }

    /** Where a module of that name would be. It is only ever a key here, so no name can reach another file. */
    static String pathOf(String name) {
        return ScriptFiles.MODULES + "/" + name.replace('.', '/') + ".lua";
    }

    /** Throws a {@link TerraceException} unless there is such a module, and it compiles. */
    String codeOf(String name) {
        Version module = NAME.matcher(name).matches() ? byFile.get(pathOf(name)) : null;
        if (module == null) {
            throw new TerraceException(whyMissing(name));
        }
        if (module.problem() != null) {
            throw new TerraceException(module.problem());
        }
        return Objects.requireNonNull(module.code());
    }

    private static String whyMissing(String name) {
        if (!NAME.matcher(name).matches() || name.endsWith(".lua")) {
            return "'" + name + "' is not a module's name, such as 'items.sword' for " + pathOf("items.sword");
        }
        return "there is no " + pathOf(name) + ", or it is a link that leads out of " + ScriptFiles.MODULES;
    }
}
