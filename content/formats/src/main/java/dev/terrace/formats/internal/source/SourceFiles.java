package dev.terrace.formats.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that a source names, as the machine that it was saved on would. */
public final class SourceFiles {
    /** A path, and what an import keeps beside it. */
    private static final int HEAP_BYTES_PER_ENTRY = 400;

    private SourceFiles() {}

    /**
     * The regular file that {@code holder} refers to, or null. Windows and macOS ignore letter case and the
     * composition of accents, so an entry that differs only in those is taken where there is no exact one.
     */
    public static @Nullable Path find(Path holder, String reference) {
        try {
            Path wanted = placeOf(holder, reference);
            // Editors resolve ".." in the text of a path, while the operating system follows links first, so both
            // readings are tried.
            return Stream.of(wanted.normalize(), wanted)
                    .map(SourceFiles::respelled)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(null);
        } catch (InvalidPathException e) {
            throw new FileException(
                    holder, SourceNames.quote(reference) + " cannot be a file's name here; is the locale a UTF-8 one?");
        }
    }

    /** Where a file that {@link #find} has not found would be. */
    public static Path placeOf(Path holder, String reference) {
        return holder.resolveSibling(reference.replace('\\', '/'));
    }

    /** The entries of a folder, sorted. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            ImportMemory memory = new ImportMemory();
            List<Path> all = new ArrayList<>();
            entries.forEach(entry -> {
                memory.hold(folder, HEAP_BYTES_PER_ENTRY);
                all.add(entry);
            });
            Collections.sort(all);
            return all;
        } catch (IOException e) {
            throw FileException.of(folder, e);
        }
    }

    public static String name(Path file) {
        return Objects.toString(file.getFileName(), "");
    }

    /** What follows the last slash or backslash of a path. */
    public static String lastPart(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** A file's name without its extension. */
    public static String stem(String name) {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** What follows the last dot of a file's name, in lower case, or an empty string if it has no dot. */
    public static String extension(Path file) {
        String name = name(file);
        return name.contains(".") ? SourceNames.fold(name.substring(name.lastIndexOf('.') + 1)) : "";
    }

    /** Returns the size of a file, and refuses a file that is larger than the limit. */
    public static long checkSize(Path file, long maxBytes) throws IOException {
        long sizeBytes = Files.size(file);
        if (sizeBytes > maxBytes) {
            throw new FileException(file, "it has " + sizeBytes + " bytes, but the limit is " + maxBytes);
        }
        return sizeBytes;
    }

    private static Path respelled(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        Path found = Objects.requireNonNullElse(path.getRoot(), Path.of(""));
        for (Path part : path) {
            Path exact = found.resolve(part);
            if (Files.exists(exact)) {
                found = exact;
            } else if (Files.isDirectory(found) && Files.isReadable(found)) {
                String wanted = SourceNames.fold(part.toString());
                found = list(found).stream()
                        .filter(entry -> SourceNames.fold(name(entry)).equals(wanted))
                        .findFirst()
                        .orElse(exact);
            } else {
                return path;
            }
        }
        return found;
    }
}
