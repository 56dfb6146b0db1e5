package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.shot.Sweep;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds places for actors whose own have no room. A search may cover tens of thousands of cells, so a crowd shares a few:
 * one around the map's spawn, and one for each small block of cells in which new NPCs have no room nearby.
 */
final class SpawnSearches {
    private static final int BLOCK_SHIFT = 4;

    /** How many cells around its own a new NPC looks at before it takes what a shared search has found. */
    private static final int OWN_SEARCH_CELLS = 256;

    /** A search that has covered its whole range takes about a megabyte, so few are kept, and only within a tick. */
    private static final int MAX_KEPT_SEARCHES = 32;

    private final MapState state;
    private final FootprintChecker footprints;

    /** The least recently used comes first. */
    private final Map<CellPos, SpawnPlaceFinder> byBlock = new LinkedHashMap<>();

    private @Nullable SpawnPlaceFinder aroundSpawn;

    SpawnSearches(MapState state, FootprintChecker footprints) {
        this.state = state;
        this.footprints = footprints;
    }

    /** Drops all searches, which hold only while the terrain stays the same. */
    void clear() {
        byBlock.clear();
        aroundSpawn = null;
    }

    void endTick() {
        byBlock.clear();
    }

    /** The place nearest to the map's spawn, or null if there is none or the search needs a chunk. */
    @Nullable
    CellPos nearSpawn(Body body) {
        CellPos spawn = state.levels().map().spawn();
        if (aroundSpawn == null || !aroundSpawn.spawn().equals(spawn)) {
            aroundSpawn = new SpawnPlaceFinder(footprints, state, spawn);
        }
        return aroundSpawn.find(body);
    }

    /** The same for a new NPC's own cell. If there is no room close by, it is the place nearest to some cell of its block. */
    @Nullable
    CellPos nearOwnCell(Body body) {
        CellPos own = body.position();
        CellPos block = new CellPos(own.x() >> BLOCK_SHIFT, own.y() >> BLOCK_SHIFT, own.z());
        SpawnPlaceFinder shared = byBlock.remove(block);
        if (shared == null || !areOnOneSide(shared.spawn(), own)) {
            shared = new SpawnPlaceFinder(footprints, state, own);
        }
        byBlock.put(block, shared);
        if (byBlock.size() > MAX_KEPT_SEARCHES) {
            byBlock.remove(byBlock.keySet().iterator().next());
        }
        CellPos found = shared.find(body);
        if (found == null || shared.spawn().equals(own) || !state.levels().admits(body, own.z())) {
            return found;
        }
        CellPos nearer = new LevelSpawnSearch(footprints, state, own).find(body, OWN_SEARCH_CELLS);
        return nearer != null ? nearer : found;
    }

    /** Whether no wall lies between two cells, and the cells between them are all open or all solid. */
    private boolean areOnOneSide(CellPos one, CellPos other) {
        int z = one.z();
        Sweep line = new Sweep(Point.centreOf(one.x(), one.y()), Point.centreOf(other.x(), other.y()));
        boolean open = CellFlags.isPassable(state.cells().flags(one.x(), one.y(), z));
        return line.firstSolid((x, y) -> CellFlags.isPassable(state.cells().flags(x, y, z)) != open) == null
                && (!state.walls().existOn(z) || line.firstWall(state.walls().on(z)) == Sweep.CLEAR);
    }
}
