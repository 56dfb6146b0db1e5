package dev.terrace.server.game;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;

/**
 * NPCs that wander around a place.
 *
 * @param wanderCells how far from home they go, on either axis; with 0 they stay
 * @param respawnTicks how long one that was removed takes to come back
 */
public record Spawner(NpcKind kind, CellPos home, int count, int wanderCells, int respawnTicks) {
    public Spawner {
        WorldLimits.checkRange("a spawner's count", count, 1, 64);
        WorldLimits.checkRange("a spawner's range in cells", wanderCells, 0, SimLimits.MAX_PATH_RANGE_CELLS / 2);
        WorldLimits.checkRange("a spawner's delay in ticks", respawnTicks, 1, Integer.MAX_VALUE);
    }
}
