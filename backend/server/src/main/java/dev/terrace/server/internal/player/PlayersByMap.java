package dev.terrace.server.internal.player;

import dev.terrace.server.internal.map.RunningMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The players who are told of a map, and the maps that they watch. Players of one map lie side by side, so that few
 * threads read each map. Tick thread only.
 */
record PlayersByMap(List<RunningMap> maps, List<OnlinePlayer> players) {
    static PlayersByMap among(Collection<OnlinePlayer> online) {
        Map<RunningMap, List<OnlinePlayer>> byMap = online.stream()
                .filter(player -> player.disclosure().isTellingOfMap())
                .collect(Collectors.groupingBy(OnlinePlayer::map, LinkedHashMap::new, Collectors.toList()));
        return new PlayersByMap(
                List.copyOf(byMap.keySet()),
                byMap.values().stream().flatMap(List::stream).toList());
    }
}
