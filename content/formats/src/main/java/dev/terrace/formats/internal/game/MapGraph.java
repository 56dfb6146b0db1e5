package dev.terrace.formats.internal.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which maps of a game lead to which. */
final class MapGraph {
    private final Map<String, Set<String>> targetsByMap = new HashMap<>();

    void link(String from, String to) {
        targetsByMap.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
    }

    /** How many other maps one map leads to directly. */
    int neighbourCount(String map) {
        return (int) targetsByMap.getOrDefault(map, Set.of()).stream()
                .filter(other -> !other.equals(map))
                .count();
    }

    /** The maps that one can come to from this one, with itself. */
    Set<String> reachedFrom(String start) {
        Set<String> reached = new HashSet<>(Set.of(start));
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            targetsByMap.getOrDefault(open.remove(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return reached;
    }
}
