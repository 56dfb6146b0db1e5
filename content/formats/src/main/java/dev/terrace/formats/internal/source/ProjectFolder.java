package dev.terrace.formats.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Finds the folder in which a source's files are expected to be, so that references to files elsewhere on the machine
 * can be reported.
 */
public final class ProjectFolder {
    private ProjectFolder() {}

    /**
     * The real path of the nearest folder around the source that holds a Tiled project, or else of the source's own.
     */
    public static Path of(Path source) throws IOException {
        Path own = (Files.isDirectory(source) ? source : source.toAbsolutePath().resolveSibling("")).toRealPath();
        return Stream.iterate(own, Objects::nonNull, Path::getParent)
                .filter(ProjectFolder::holdsTiledProject)
                .findFirst()
                .orElse(own);
    }

    private static boolean holdsTiledProject(Path folder) {
        // The list is null if this user may not read the folder.
        String[] names = folder.toFile().list();
        return names != null && Arrays.stream(names).anyMatch(name -> name.endsWith(".tiled-project"));
    }
}
