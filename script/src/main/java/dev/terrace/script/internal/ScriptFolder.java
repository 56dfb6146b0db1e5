package dev.terrace.script.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A world's {@code scripts} folder. It reads the disk, and one thread at a time may use it. */
public final class ScriptFolder {
    public static final String NAME = "scripts";

    /** Differs from whatever a file holds. */
    private static final Source OUTDATED = new Source.Unreadable("");

    private final Path folder;
    private final Map<String, Source> reported = new HashMap<>();
    private Map<String, Source> lastRead = Map.of();

    public ScriptFolder(Path world) {
        folder = world.resolve(NAME);
    }

    /** Why each script that cannot be read or compiled cannot. None is run. */
    public List<String> check() {
        List<String> problems = new ArrayList<>();
        for (Change change : all()) {
            if (change instanceof Change.Compiled compiled) {
                compiled.sandbox().close();
            } else if (change instanceof Change.Broken broken) {
                problems.add(broken.problem());
            }
        }
        return problems;
    }

    /** Every script, by name. */
    List<Change> all() {
        reported.clear();
        lastRead = read();
        return changesIn(lastRead);
    }

    /** What differs from the last report, and the files that are wanted {@code again}, by name. A file must read the same twice, as a save is not one step. */
    List<Change> changes(Set<String> again) {
        again.stream().filter(lastRead::containsKey).forEach(file -> reported.put(file, OUTDATED));
        Map<String, Source> before = lastRead;
        lastRead = read();
        return changesIn(before);
    }

    private List<Change> changesIn(Map<String, Source> before) {
        Set<String> files = new TreeSet<>(reported.keySet());
        files.addAll(lastRead.keySet());
        List<Change> changes = new ArrayList<>();
        for (String file : files) {
            Source source = lastRead.get(file);
            if (Objects.equals(source, before.get(file)) && !Objects.equals(source, reported.get(file))) {
                reported.compute(file, (key, old) -> source);
                changes.add(Change.of(file, source));
            }
        }
        return changes;
    }

    private Map<String, Source> read() {
        // A folder that may not be looked at is a problem to report, and not one whose scripts were deleted.
        if (Files.notExists(folder)) {
            return Map.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> files = entries.filter(ScriptFolder::isScript)
                    .limit(ScriptLimits.MAX_FILES + 1L)
                    .toList();
            if (files.size() > ScriptLimits.MAX_FILES) {
                return unchangedBecause(folder + ": it has more than " + ScriptLimits.MAX_FILES + " scripts");
            }
            return files.stream()
                    .collect(Collectors.toMap(file -> NAME + "/" + file.getFileName(), ScriptFolder::sourceOf));
        } catch (IOException e) {
            return unchangedBecause(folder + ": " + FileErrors.causeOf(e));
        } catch (UncheckedIOException e) {
            return unchangedBecause(folder + ": " + FileErrors.causeOf(requireNonNull(e.getCause())));
        }
    }

    private Map<String, Source> unchangedBecause(String problem) {
        Map<String, Source> sources = new HashMap<>(reported);
        sources.put(NAME, new Source.Unreadable(problem));
        return sources;
    }

    // Editors and macOS leave hidden companions, such as .#gate.lua and ._gate.lua.
    private static boolean isScript(Path file) {
        String name = file.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(".lua") && !name.startsWith(".") && Files.isRegularFile(file);
    }

    private static Source sourceOf(Path file) {
        try {
            return new Source.Text(TextFiles.read(file, ScriptLimits.MAX_FILE_BYTES));
        } catch (TerraceException e) {
            return new Source.Unreadable(String.valueOf(e.getMessage()));
        }
    }
}
