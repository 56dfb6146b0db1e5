package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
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
final class AtrinikFolder {
    private static final String MAPS = "maps";

    private final List<AtrinikMap> maps;
    private final List<Path> archetypeFiles;
    private final Map<String, List<AtrinikMap>> byName;

    AtrinikFolder(Path source) {
        List<Path> files = filesUnder(source);
        List<Path> mapFiles = files.stream().filter(AtrinikFolder::isMap).toList();
        if (mapFiles.size() > FormatLimits.MAX_ATRINIK_MAPS) {
            throw new FileException(
                    source, "it holds " + mapFiles.size() + " maps, but the limit is " + FormatLimits.MAX_ATRINIK_MAPS);
        }
        this.maps = mapFiles.stream().map(AtrinikMap::new).toList();
        this.byName = maps.stream().collect(Collectors.groupingBy(map -> SourceNames.fold(map.name())));
        List<Path> own = archetypesAmong(files);
        this.archetypeFiles = own.isEmpty() ? archetypesBesideMaps(source) : own;
        if (archetypeFiles.isEmpty()) {
            throw new FileException(
                    source,
                    "Atrinik maps need their archetypes, but there is no .arc file here or beside a \"maps\" folder above");
        }
    }

    static boolean holdsMap(Path source) {
        return filesUnder(source).stream().anyMatch(AtrinikFolder::isMap);
    }

    /** The maps, in the order of their paths. */
    List<AtrinikMap> maps() {
        return maps;
    }

    List<Path> archetypeFiles() {
        return archetypeFiles;
    }

    /** The map that a path in {@code from} refers to, or null if it is not among those imported. */
    @Nullable
    AtrinikMap follow(AtrinikMap from, String path) {
        String wanted = path.replace('\\', '/');
        Deque<String> steps = new ArrayDeque<>(wanted.startsWith("/") ? List.of() : stepsOf(from.file()));
        steps.pollLast();
        for (String step : SourceNames.fold(wanted).split("/", FormatLimits.MAX_NAME_PARTS)) {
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

    /**
     * Whether a file matches a path that starts at the game's {@code maps} folder. A folder that was copied out of
     * {@code maps} has lost the start of its path, so then the last names alone are compared.
     */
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
        file.toAbsolutePath().normalize().forEach(step -> steps.add(SourceNames.fold(step.toString())));
        return steps;
    }

    private static boolean isMap(Path file) {
        return SourceFiles.extension(file).isEmpty() && !SourceFiles.name(file).endsWith("~") && ArchReader.isMap(file);
    }

    private static List<Path> archetypesAmong(List<Path> files) {
        return files.stream()
                .filter(file -> SourceFiles.extension(file).equals("arc"))
                .toList();
    }

    /** Finds the archetype files where the game keeps them, which is in {@code arch}, beside {@code maps}. */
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

    /**
     * Lists all files under a source. It skips hidden ones, such as a version control system's, and follows no link to
     * a folder.
     */
    private static List<Path> filesUnder(Path source) {
        List<Path> files = new ArrayList<>(Files.isRegularFile(source) ? List.of(source) : List.of());
        Deque<Path> folders = new ArrayDeque<>(Files.isDirectory(source) ? List.of(source) : List.of());
        for (int seen = 0; !folders.isEmpty(); ) {
            for (Path entry : SourceFiles.list(folders.remove())) {
                if (++seen > FormatLimits.MAX_FOLDER_ENTRIES) {
                    throw new FileException(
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
