package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the maps and the archetype files of a source, and follows the paths by which maps name each other. */
final class MapFolder {
    private static final String MAPS = "maps";

    private final List<MapFile> maps;
    private final List<Path> archetypeFiles;
    private final Map<String, List<MapFile>> byName;

    MapFolder(Path source) {
        List<Path> files = filesUnder(source);
        List<Path> mapFiles = files.stream().filter(MapFolder::isMap).toList();
        if (mapFiles.size() > FormatLimits.MAX_ATRINIK_MAPS) {
            throw new FileFault(
                    source, "it holds " + mapFiles.size() + " maps, but the limit is " + FormatLimits.MAX_ATRINIK_MAPS);
        }
        this.maps = mapFiles.stream().map(MapFile::new).toList();
        this.byName = maps.stream().collect(Collectors.groupingBy(map -> Words.fold(map.name())));
        List<Path> own = archetypesAmong(files);
        this.archetypeFiles = own.isEmpty() ? archetypesBesideMaps(source) : own;
        if (archetypeFiles.isEmpty()) {
            throw new FileFault(
                    source,
                    "Atrinik maps need their archetypes, but there is no .arc file here or beside a \"maps\" folder above");
        }
    }

    static boolean holdsMap(Path source) {
        return filesUnder(source).stream().anyMatch(MapFolder::isMap);
    }

    /** In the order of their paths. */
    List<MapFile> maps() {
        return maps;
    }

    List<Path> archetypeFiles() {
        return archetypeFiles;
    }

    /** The map that another names, or null if it is not among those imported. */
    @Nullable
    MapFile follow(MapFile from, String path) {
        String wanted = path.replace('\\', '/');
        Deque<String> steps = new ArrayDeque<>(wanted.startsWith("/") ? List.of() : stepsOf(from.file()));
        steps.pollLast();
        for (String step : Words.fold(wanted).split("/", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        List<String> target = List.copyOf(steps);
        return byName.getOrDefault(steps.isEmpty() ? "" : steps.getLast(), List.of()).stream()
                .filter(map -> wanted.startsWith("/")
                        ? isAt(stepsOf(map.file()), target)
                        : stepsOf(map.file()).equals(target))
                .findFirst()
                .orElse(null);
    }

    /** A folder that was copied out of {@code maps} has lost the start of its path, so then its name has to do. */
    private static boolean isAt(List<String> steps, List<String> fromMaps) {
        int inMaps = steps.size() - fromMaps.size();
        if (inMaps >= 0 && steps.subList(inMaps, steps.size()).equals(fromMaps)) {
            return true;
        }
        return !steps.contains(MAPS)
                || (steps.size() > 1
                        && fromMaps.size() > 1
                        && steps.get(steps.size() - 2).equals(fromMaps.get(fromMaps.size() - 2)));
    }

    private static List<String> stepsOf(Path file) {
        List<String> steps = new ArrayList<>();
        file.toAbsolutePath().normalize().forEach(step -> steps.add(Words.fold(step.toString())));
        return steps;
    }

    private static boolean isMap(Path file) {
        return SourceFiles.extension(file).isEmpty() && !SourceFiles.name(file).endsWith("~") && Entries.isMap(file);
    }

    private static List<Path> archetypesAmong(List<Path> files) {
        return files.stream()
                .filter(file -> SourceFiles.extension(file).equals("arc"))
                .toList();
    }

    /** The game keeps them in {@code arch}, next to {@code maps}. */
    private static List<Path> archetypesBesideMaps(Path source) {
        for (Path folder = source.toAbsolutePath().normalize();
                folder.getParent() != null;
                folder = folder.getParent()) {
            if (SourceFiles.name(folder).equals(MAPS)) {
                List<Path> files = new ArrayList<>(SourceFiles.list(folder.getParent()));
                files.removeIf(file -> !Files.isRegularFile(file));
                files.addAll(filesUnder(folder.resolveSibling("arch")));
                return archetypesAmong(files);
            }
        }
        return List.of();
    }

    /** Leaves out hidden files, such as a version control system's, and follows no link to a folder. */
    private static List<Path> filesUnder(Path source) {
        List<Path> files = new ArrayList<>(Files.isRegularFile(source) ? List.of(source) : List.of());
        Deque<Path> folders = new ArrayDeque<>(Files.isDirectory(source) ? List.of(source) : List.of());
        for (int seen = 0; !folders.isEmpty(); ) {
            for (Path entry : SourceFiles.list(folders.remove())) {
                if (++seen > FormatLimits.MAX_FOLDER_ENTRIES) {
                    throw new FileFault(
                            source, "it holds more than the limit of " + FormatLimits.MAX_FOLDER_ENTRIES + " files");
                }
                boolean hidden = SourceFiles.name(entry).startsWith(".");
                if (!hidden && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    folders.add(entry);
                } else if (!hidden && Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        }
        Collections.sort(files);
        return files;
    }
}
