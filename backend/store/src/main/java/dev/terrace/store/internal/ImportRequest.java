package dev.terrace.store.internal;

import dev.terrace.world.internal.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a new map comes from, and whether it may replace someone's work.
 *
 * @param source the names that the source goes by, of which messages show the first. Two sources are the same if they
 *     share a name. A map with none, such as a template's, gives way to any source until a builder edits it.
 * @param replace whether it may replace a map from another source, or one that builders have edited
 */
public record ImportRequest(List<String> source, boolean replace) {
    public static final ImportRequest UNCONDITIONAL = new ImportRequest(List.of(), true);

    public ImportRequest {
        source = List.copyOf(source);
    }

    /** A file also goes by its path from the world, so that it stays the same source when a project moves as a whole. */
    public static ImportRequest ofFile(Path file, Path world, boolean replace) {
        Path real = realPathOf(file);
        Path realWorld = realPathOf(world);
        // On Windows, no relative path leads to another drive.
        Path relative = real.getRoot().equals(realWorld.getRoot()) ? realWorld.relativize(real) : real;
        return new ImportRequest(
                List.of(real.toString(), relative.toString().replace(File.separatorChar, '/')), replace);
    }

    /** The same for one of several things that a file holds. */
    public ImportRequest forPart(String part) {
        return part.isEmpty()
                ? this
                : new ImportRequest(
                        source.stream().map(name -> name + "#" + part).toList(), replace);
    }

    /** Unlike {@link Path#toRealPath}, this also works for a world that is still to be made. */
    private static Path realPathOf(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        }
    }
}
