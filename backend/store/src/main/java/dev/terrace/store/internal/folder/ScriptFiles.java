package dev.terrace.store.internal.folder;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.StoreLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the Lua files of a world folder. */
public final class ScriptFiles {
    public static final String FOLDER = "scripts";

    /** The folder of the modules that scripts can require. */
    public static final String MODULES = FOLDER + "/lib";

    private ScriptFiles() {}

    /**
     * The scripts and modules by their names in the world, such as {@code scripts/gate.lua}. Throws a {@link TerraceException} if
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
                    .collect(Collectors.toMap(
                            file -> FOLDER + "/" + file.getFileName(),
                            file -> file,
                            (first, second) -> first,
                            HashMap::new));
            if (files.size() > WorldLimits.MAX_SCRIPTS) {
                throw new TerraceException(folder + ": it has more than " + WorldLimits.MAX_SCRIPTS + " scripts");
            }
            files.putAll(modulesIn(world.resolve(MODULES)));
            // A file that is past its own limit is not read.
            StoreLimits.MAX_SCRIPT_FILES_MEMORY.check(
                    folder + ": its files",
                    files.values().stream()
                            .mapToLong(file -> file.toFile().length())
                            .filter(bytes -> bytes <= WorldLimits.MAX_SCRIPT_BYTES)
                            .sum());
            return files;
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.of(folder, requireNonNull(e.getCause()));
        }
    }

    /** Whether one of the names that {@link #in} gives is a module's. */
    public static boolean isModule(String name) {
        return name.startsWith(MODULES + "/");
    }

    public static String read(Path file) {
        return TextFiles.read(file, WorldLimits.MAX_SCRIPT_BYTES);
    }

    /** Leaves out what is hidden, and what a link out of the folder leads to. */
    private static Map<String, Path> modulesIn(Path folder) throws IOException {
        Map<String, Path> modules = new HashMap<>();
        if (!Files.isDirectory(folder)) {
            return modules;
        }
        Path root = folder.toRealPath();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            private int entries;

            @Override
            public FileVisitResult preVisitDirectory(Path entry, BasicFileAttributes attributes) throws IOException {
                return entry.equals(folder) || belongs(entry) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path entry, BasicFileAttributes attributes) throws IOException {
                if (belongs(entry) && isScript(entry)) {
                    String relative = folder.relativize(entry).toString().replace(File.separatorChar, '/');
                    modules.put(MODULES + "/" + relative, entry);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path entry, IOException failure) throws IOException {
                // An editor's temporary files come and go, and a link to a folder above it holds nothing new.
                if (failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }

            private boolean belongs(Path entry) throws IOException {
                if (entry.getFileName().toString().startsWith(".")) {
                    return false;
                }
                if (++entries > WorldLimits.MAX_MODULE_FILES) {
                    throw new TerraceException(
                            folder + ": it has more than " + WorldLimits.MAX_MODULE_FILES + " files and folders");
                }
                return !Files.isSymbolicLink(entry)
                        || (Files.exists(entry) && entry.toRealPath().startsWith(root));
            }
        });
        return modules;
    }

    // Editors and macOS leave hidden companions, such as .#gate.lua and ._gate.lua.
    private static boolean isScript(Path file) {
        String name = file.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(".lua") && !name.startsWith(".") && Files.isRegularFile(file);
    }
}
