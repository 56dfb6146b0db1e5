package dev.terrace.scenario.internal;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldRestore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds scenario files. */
public final class ScenarioFiles {
    private ScenarioFiles() {}

    /** Those at any depth under a folder, in order. Throws a {@link TerraceException} if there is none. */
    public static List<Path> under(Path folder) {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".scenario"))
                    .filter(file -> !folder.relativize(file).startsWith(WorldRestore.KEPT_FOLDER))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.of(folder, Objects.requireNonNull(e.getCause()));
        }
        if (files.isEmpty()) {
            throw new TerraceException(folder + ": it holds no .scenario file");
        }
        return files;
    }

    /** The world folder in which a file lies, or null if it is in none. */
    public static @Nullable WorldFolder worldAround(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .map(WorldFolder::new)
                .filter(WorldFolder::exists)
                .findFirst()
                .orElse(null);
    }
}
