package dev.terrace.formats.internal.source;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a source names, as the machine that it was saved on would. It lists each folder once, so one serves one
 * import. Use it from one thread.
 */
public final class FileFinder {
    /** The entries of the folders that have been listed, by their folded names. */
    private final Map<Path, Map<String, Path>> folders = new HashMap<>();

    private final ImportMemory memory = new ImportMemory();

    /**
     * The regular file that {@code holder} refers to, or null. Windows and macOS ignore letter case and the
     * composition of accents, so an entry that differs only in those is taken where there is no exact one.
     */
    public @Nullable Path find(Path holder, String reference) {
        try {
            Path wanted = SourceFiles.placeOf(holder, reference);
            // Editors resolve ".." in the text of a path, while the operating system follows links first, so both
            // readings are tried.
            return Stream.of(wanted.normalize(), wanted)
                    .map(this::respelled)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(null);
        } catch (InvalidPathException e) {
            throw new FileException(
                    holder, SourceNames.quote(reference) + " cannot be a file's name here; is the locale a UTF-8 one?");
        }
    }

    private Path respelled(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        Path found = Objects.requireNonNullElse(path.getRoot(), Path.of(""));
        for (Path part : path) {
            Path exact = found.resolve(part);
            if (Files.exists(exact)) {
                found = exact;
            } else if (Files.isDirectory(found) && Files.isReadable(found)) {
                found = folders.computeIfAbsent(found, this::index)
                        .getOrDefault(SourceNames.fold(part.toString()), exact);
            } else {
                return path;
            }
        }
        return found;
    }

    private Map<String, Path> index(Path folder) {
        Map<String, Path> byName = new HashMap<>();
        SourceFiles.list(folder, memory)
                .forEach(entry -> byName.putIfAbsent(SourceNames.fold(SourceFiles.name(entry)), entry));
        return byName;
    }
}
