package dev.terrace.store.internal.folder;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the Lua files of a world folder. */
public final class ScriptFiles {
    public static final String FOLDER = "scripts";

    private ScriptFiles() {}

    /**
     * The scripts by their names in the world, such as {@code scripts/gate.lua}. Throws a {@link TerraceException} if
     * the folder cannot be listed or holds too many.
     */
    public static Map<String, Path> in(Path world) {
        Path folder = world.resolve(FOLDER);
        // A folder that may not be looked at is a problem to report, and not one whose scripts were deleted.
        if (Files.notExists(folder)) {
            return Map.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            Map<String, Path> files = entries.filter(ScriptFiles::isScript)
                    .limit(WorldLimits.MAX_SCRIPTS + 1L)
                    .collect(Collectors.toMap(file -> FOLDER + "/" + file.getFileName(), file -> file));
            if (files.size() > WorldLimits.MAX_SCRIPTS) {
                throw new TerraceException(folder + ": it has more than " + WorldLimits.MAX_SCRIPTS + " scripts");
            }
            return files;
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.of(folder, requireNonNull(e.getCause()));
        }
    }

    public static String read(Path file) {
        return TextFiles.read(file, WorldLimits.MAX_SCRIPT_BYTES);
    }

    // Editors and macOS leave hidden companions, such as .#gate.lua and ._gate.lua.
    private static boolean isScript(Path file) {
        String name = file.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(".lua") && !name.startsWith(".") && Files.isRegularFile(file);
    }
}
