package dev.terrace.formats.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
        Path own = ownFolder(source);
        return Stream.iterate(own, Objects::nonNull, Path::getParent)
                .filter(ProjectFolder::holdsTiledProject)
                .findFirst()
                .orElse(own);
    }

    /** The source's own folder and those around it, the nearest first, as far as a Tiled project if there is one. */
    public static List<Path> upFrom(Path source) throws IOException {
        return Stream.iterate(
                        ownFolder(source),
                        Objects::nonNull,
                        folder -> holdsTiledProject(folder) ? null : folder.getParent())
                .toList();
    }

    /** The Tiled projects in a source's project folder. */
    public static List<Path> tiledProjectsOf(Path source) throws IOException {
        Path folder = of(source);
        return holdsTiledProject(folder)
                ? SourceFiles.list(folder).stream()
                        .filter(file -> isTiledProject(SourceFiles.name(file)) && Files.isRegularFile(file))
                        .toList()
                : List.of();
    }

    /** A name that starts with a dot is not one: macOS leaves such files beside those that it copies. */
    private static boolean isTiledProject(String name) {
        return name.endsWith(".tiled-project") && !name.startsWith("._");
    }

    private static Path ownFolder(Path source) throws IOException {
        return (Files.isDirectory(source) ? source : source.toAbsolutePath().resolveSibling("")).toRealPath();
    }

    private static boolean holdsTiledProject(Path folder) {
        // The list is null if this user may not read the folder.
        String[] names = folder.toFile().list();
        return names != null && Arrays.stream(names).anyMatch(ProjectFolder::isTiledProject);
    }
}
