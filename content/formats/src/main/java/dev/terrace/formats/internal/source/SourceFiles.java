package dev.terrace.formats.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The names, sizes and folders of a source's files. */
public final class SourceFiles {
    /** A path, and what an import keeps beside it. */
    private static final int HEAP_BYTES_PER_ENTRY = 400;

    private SourceFiles() {}

    /** Where a file that a {@link FileFinder} has not found would be. */
    public static Path placeOf(Path holder, String reference) {
        return holder.resolveSibling(reference.replace('\\', '/'));
    }

    /** The entries of a folder, sorted. */
    public static List<Path> list(Path folder) {
        return list(folder, new ImportMemory());
    }

    static List<Path> list(Path folder, ImportMemory memory) {
        try (Stream<Path> entries = Files.list(folder)) {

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
}
