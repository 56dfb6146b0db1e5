package dev.terrace.script.internal;

import dev.terrace.script.internal.api.ScriptModules;
import dev.terrace.script.internal.lua.Sandboxes;
import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world's {@code scripts} folder. It reads the disk, and one thread at a time may use it. */
public final class ScriptFolder {

    /** A marker that equals no real reading of a file, so that the file counts as changed. */
    private static final ScriptSource OUTDATED = new ScriptSource.Unreadable("");

    private final Path world;
    private final @Nullable Supplier<Map<String, String>> published;
    private final Map<String, ScriptSource> reported = new HashMap<>();
    private final Sandboxes sandboxes = new Sandboxes();
    private Map<String, ScriptSource> lastRead = Map.of();

    public ScriptFolder(Path world) {
        this(world, null);
    }

    /** If {@code published} is not null, it gives the code of each script in place of the disk. */
    public ScriptFolder(Path world, @Nullable Supplier<Map<String, String>> published) {
        this.world = world;
        this.published = published;
    }

    /** Why each script or module cannot be read or compiled, or requires what is not there. None is run. */
    public List<String> check() {
        List<ScriptChange> files = all();
        ScriptModules modules = new ScriptModules();
        for (ScriptChange file : files) {
            if (ScriptFiles.isModule(file.file())) {
                file.applyTo(modules);
            } else if (file instanceof ScriptChange.Compiled compiled) {
                compiled.sandbox().close();
            }
        }
        List<String> problems = new ArrayList<>();
        for (ScriptChange file : files) {
            if (file instanceof ScriptChange.Compiled compiled) {
                problems.addAll(modules.missingFrom(compiled.file(), compiled.code()));
            } else if (file instanceof ScriptChange.Broken broken) {
                problems.add(broken.problem());
            }
        }
        return problems;
    }

    /** Those that its scripts are compiled in. Any thread may call it. */
    Sandboxes sandboxes() {
        return sandboxes;
    }

    /** Every script and module, by name. */
    List<ScriptChange> all() {
        reported.clear();
        lastRead = read();
        return changesIn(lastRead);
    }

    /**
     * Returns the scripts that have changed since the last report, and those named in {@code again}, in the order of
     * their names. A change counts only once two readings agree, since an editor may be halfway through saving.
     */
    List<ScriptChange> changes(Set<String> again) {
        again.stream().filter(lastRead::containsKey).forEach(file -> reported.put(file, OUTDATED));
        Map<String, ScriptSource> before = lastRead;
        lastRead = read();
        return changesIn(before);
    }

    private List<ScriptChange> changesIn(Map<String, ScriptSource> before) {
        Set<String> files = new TreeSet<>(reported.keySet());
        files.addAll(lastRead.keySet());
        List<ScriptChange> changes = new ArrayList<>();
        for (String file : files) {
            ScriptSource source = lastRead.get(file);
            if (Objects.equals(source, before.get(file)) && !Objects.equals(source, reported.get(file))) {
                reported.compute(file, (key, old) -> source);
                changes.add(ScriptChange.of(file, source, sandboxes));
            }
        }
        return changes;
    }

    private Map<String, ScriptSource> read() {
        Map<String, ScriptSource> sources = new HashMap<>();
        if (published != null) {
            published.get().forEach((name, code) -> sources.put(name, new ScriptSource.Text(code)));
            return sources;
        }
        try {
            ScriptFiles.in(world).forEach((name, file) -> sources.put(name, sourceOf(file)));
            return sources;
        } catch (TerraceException e) {
            return unchangedBecause(String.valueOf(e.getMessage()));
        }
    }

    private Map<String, ScriptSource> unchangedBecause(String problem) {
        Map<String, ScriptSource> sources = new HashMap<>(reported);
        sources.put(ScriptFiles.FOLDER, new ScriptSource.Unreadable(problem));
        return sources;
    }

    private static ScriptSource sourceOf(Path file) {
        try {
            return new ScriptSource.Text(ScriptFiles.read(file));
        } catch (TerraceException e) {
            return new ScriptSource.Unreadable(String.valueOf(e.getMessage()));
        }
    }
}
