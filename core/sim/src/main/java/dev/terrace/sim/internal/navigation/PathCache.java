package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the paths that were found lately by the area of their goals, so that NPCs with one goal can share them. */
final class PathCache {
    private static final int AREA_SHIFT = 4;
    private static final int PATHS_PER_AREA = 8;
    private static final int LIFETIME_TICKS = 40;

    /** A path serves only NPCs to which the same cells are open, and whose searches go equally far. */
    private record Key(Cell area, int z, int sizeCells, int terrains, boolean flying, boolean pursuit) {}

    private final MapState state;
    private final Map<Key, Deque<Waypoints>> paths = new HashMap<>();
    private long terrainVersion;
    private long clearedTick;

    PathCache(MapState state) {
        this.state = state;
    }

    /** The paths that may serve a walk, the newest first. */
    Iterable<Waypoints> near(Walk walk) {
        dropIfStale();
        Deque<Waypoints> found = paths.get(keyOf(walk));
        return found == null ? List.of() : found;
    }

    void add(Walk walk, Waypoints path) {
        dropIfStale();
        Deque<Waypoints> recent = paths.computeIfAbsent(keyOf(walk), unused -> new ArrayDeque<>());
        recent.addFirst(path);
        if (recent.size() > PATHS_PER_AREA) {
            recent.removeLast();
        }
    }

    private void dropIfStale() {
        if (terrainVersion != state.cells().version() || state.clock().now() - clearedTick >= LIFETIME_TICKS) {
            paths.clear();
            terrainVersion = state.cells().version();
            clearedTick = state.clock().now();
        }
    }

    private static Key keyOf(Walk walk) {
        Body body = walk.body();
        Cell area = new Cell(
                walk.destination().x() >> AREA_SHIFT, walk.destination().y() >> AREA_SHIFT);
        return new Key(
                area, body.z(), body.sizeCells(), body.terrains(), body.flying(), walk.goal() instanceof Pursuit);
    }
}
