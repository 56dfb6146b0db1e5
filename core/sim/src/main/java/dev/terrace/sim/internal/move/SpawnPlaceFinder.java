package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the free place nearest to a spawn: the map's, or the cell of a new NPC. It looks on the spawn's own level first, and then on the nearest linked
 * levels. It is valid until the terrain changes.
 */
final class SpawnPlaceFinder {
    private final FootprintChecker footprints;
    private final MapState state;
    private final LevelStack levels;
    private final CellPos spawn;
    private final int[] nearestLevels;
    private final Map<Integer, LevelSpawnSearch> byLevel = new HashMap<>();

    SpawnPlaceFinder(FootprintChecker footprints, MapState state, CellPos spawn) {
        this.footprints = footprints;
        this.state = state;
        this.levels = state.levels();
        this.spawn = spawn;
        // The spawn's own level may have been removed.
        int home = levels.map().levels().stream()
                .map(Level::z)
                .min(byDistanceFrom(spawn.z()))
                .orElse(spawn.z());
        nearestLevels = IntStream.rangeClosed(levels.lastLinked(home, -1), levels.lastLinked(home, 1))
                .boxed()
                .sorted(byDistanceFrom(home))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    CellPos spawn() {
        return spawn;
    }

    /** The nearest place for an actor, or null if there is none or the search needs a chunk. */
    @Nullable
    CellPos find(Body body) {
        for (int z : nearestLevels) {
            CellPos found = levels.admits(body, z) ? searchOn(z).find(body, Integer.MAX_VALUE) : null;
            if (found != null || footprints.isGuessing()) {
                return found;
            }
        }
        return null;
    }

    private LevelSpawnSearch searchOn(int level) {
        return byLevel.computeIfAbsent(
                level, z -> new LevelSpawnSearch(footprints, state, new CellPos(spawn.x(), spawn.y(), z)));
    }

    private static Comparator<Integer> byDistanceFrom(int level) {
        return Comparator.comparingInt(z -> Math.abs(z - level));
    }
}
