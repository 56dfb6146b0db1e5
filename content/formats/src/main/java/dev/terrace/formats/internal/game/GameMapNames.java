package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PlainText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names the maps of a game. */
final class GameMapNames {
    private GameMapNames() {}

    /**
     * A map keeps the name that it has in the world, so that a file which is added later renames none. A new one gets its
     * title, or if that is not its alone, its path from the game's folder.
     */
    static Map<PlannedMap, String> of(
            List<PlannedMap> maps, Path root, Function<PlannedMap, @Nullable String> knownName) {
        Map<PlannedMap, String> names = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (PlannedMap map : maps) {
            String known = knownName.apply(map);
            if (known != null && taken.add(SourceNames.fold(known))) {
                names.put(map, known);
            }
        }
        List<Function<PlannedMap, String>> ways =
                List.of(PlannedMap::title, map -> SourceFiles.stem(pathOf(map, root)), map -> pathOf(map, root));
        for (Function<PlannedMap, String> way : ways) {
            List<PlannedMap> unnamed =
                    maps.stream().filter(map -> !names.containsKey(map)).toList();
            Map<String, Long> counts = unnamed.stream()
                    .collect(Collectors.groupingBy(
                            map -> SourceNames.fold(clean(way.apply(map))), Collectors.counting()));
            for (PlannedMap map : unnamed) {
                String name = clean(way.apply(map));
                if (counts.getOrDefault(SourceNames.fold(name), 0L) == 1 && taken.add(SourceNames.fold(name))) {
                    names.put(map, name);
                }
            }
        }
        maps.forEach(map -> names.computeIfAbsent(
                map, unused -> SourceNames.unused(clean(map.title()), name -> !taken.add(SourceNames.fold(name)))));
        return names;
    }

    private static String pathOf(PlannedMap map, Path root) {
        return root.relativize(map.file().toAbsolutePath().normalize())
                .toString()
                .replace('\\', '/');
    }

    private static String clean(String name) {
        // The rest of the limit is left for a number that makes it unique.
        String plain = SourceNames.shorten(PlainText.of(name), WorldLimits.MAX_NAME_CHARS / 2)
                .strip();
        return plain.isEmpty() ? "map" : plain;
    }
}
