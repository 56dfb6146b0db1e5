package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.source.SourceNames;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The map of a game on which new players start.
 *
 * @param reason why, in words that can follow "as"
 */
record StartMapChoice(StoredGameMap map, String reason) {
    private static final Pattern START =
            Pattern.compile("(start(er|ing)?|main|index|intro|spawn)( (map|room|area|level|world|town))?");
    private static final Pattern TOWN = Pattern.compile(".*\\b(town|village|city|hub|lobby|overworld)\\b.*");

    /** A map with fewer neighbours is only on the way between two others. */
    private static final int LEAST_NEIGHBOURS_OF_A_HUB = 3;

    private record Preference(String reason, ToIntFunction<StoredGameMap> score) {}

    /** Each preference narrows the maps that the earlier ones left. The first that is left wins. */
    static StartMapChoice among(List<StoredGameMap> maps, MapGraph graph) {
        Map<String, Integer> reach = maps.stream()
                .collect(Collectors.toMap(
                        StoredGameMap::name,
                        map -> graph.reachedFrom(map.name()).size()));
        ToIntFunction<StoredGameMap> reachOf = map -> reach.getOrDefault(map.name(), 0);
        int widest = Collections.max(reach.values());
        List<Preference> preferences = List.of(
                new Preference("its name says so", map -> isNamed(map, START) ? 1 : 0),
                new Preference("it leads to most of the game", map -> 2 * reachOf.applyAsInt(map) >= widest ? 1 : 0),
                new Preference("it marks a start", map -> map.marksStart() ? 1 : 0),
                new Preference("it is named as a town", map -> isNamed(map, TOWN) ? 1 : 0),
                new Preference("it leads to the most maps", reachOf),
                new Preference(
                        "it has the most neighbours",
                        map -> Math.max(LEAST_NEIGHBOURS_OF_A_HUB - 1, graph.neighbourCount(map.name()))),
                new Preference(
                        "it is the largest", map -> (int) Math.min(map.ground().walkableCells(), Integer.MAX_VALUE)));
        List<StoredGameMap> left = maps;
        for (Preference preference : preferences) {
            int best = left.stream().mapToInt(preference.score()).max().orElseThrow();
            List<StoredGameMap> kept = left.stream()
                    .filter(map -> preference.score().applyAsInt(map) == best)
                    .toList();
            if (kept.size() == 1 && left.size() > 1) {
                return new StartMapChoice(kept.get(0), preference.reason());
            }
            left = kept;
        }
        return new StartMapChoice(left.get(0), "it comes first");
    }

    private static boolean isNamed(StoredGameMap map, Pattern words) {
        return words.matcher(String.join(" ", SourceNames.of(map.plan().title())))
                .matches();
    }
}
