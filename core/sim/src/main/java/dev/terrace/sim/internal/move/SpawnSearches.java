package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.shot.Sweep;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds places for actors whose own have no room. A search may cover tens of thousands of cells, so a crowd shares a few:
 * one around the map's spawn, and one around each cell on which new NPCs have no room. Once a tick's budget is spent, the
 * cells of a small block share one too.
 */
final class SpawnSearches {
    private static final int BLOCK_CELLS = 16;

    /** How many cells around its own a new NPC looks at before it takes what a shared search has found. */
    private static final int OWN_SEARCH_CELLS = 256;

    /** A search that has covered its whole range takes about a megabyte, so few are kept, and only within a tick. */
    private static final int MAX_KEPT_SEARCHES = 32;

    private final MapState state;
    private final FootprintChecker footprints;

    /** By the cell that they serve, or the first cell of the block. The least recently used comes first. */
    private final Map<CellPos, SpawnPlaceFinder> kept = new LinkedHashMap<>();

    private @Nullable SpawnPlaceFinder aroundSpawn;
    private long cellChecksInTick;

    SpawnSearches(MapState state, FootprintChecker footprints) {
        this.state = state;
        this.footprints = footprints;
    }

    /** Drops all searches, which hold only while the terrain stays the same. */
    void clear() {
        kept.clear();
        aroundSpawn = null;
    }

    void endTick() {
        kept.clear();
        cellChecksInTick = 0;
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

    /** The same for a new NPC's own cell. Past the budget, and with no room close by, it may be for another cell of its block. */
    @Nullable
    CellPos nearOwnCell(Body body) {
        CellPos own = body.position();
        SpawnPlaceFinder shared = finderFor(own);
        long checksBefore = footprints.cellChecks();
        CellPos found = shared.find(body);
        cellChecksInTick += footprints.cellChecks() - checksBefore;
        if (found == null || shared.spawn().equals(own) || !state.levels().admits(body, own.z())) {
            return found;
        }
        CellPos nearer = new LevelSpawnSearch(footprints, state, own).find(body, OWN_SEARCH_CELLS);
        return nearer != null ? nearer : found;
    }

    private SpawnPlaceFinder finderFor(CellPos cell) {
        CellPos key = cellChecksInTick < SimLimits.MAX_SPAWN_CELL_CHECKS_PER_TICK
                ? cell
                : new CellPos(blockStart(cell.x()), blockStart(cell.y()), cell.z());
        SpawnPlaceFinder finder = kept.remove(key);
        if (finder == null || !areOnOneSide(finder.spawn(), cell)) {
            finder = new SpawnPlaceFinder(footprints, state, cell);
        }
        kept.put(key, finder);
        if (kept.size() > MAX_KEPT_SEARCHES) {
            kept.remove(kept.keySet().iterator().next());
        }
        return finder;
    }

    private static int blockStart(int coordinate) {
        return Math.max(coordinate & -BLOCK_CELLS, -WorldLimits.MAX_COORDINATE_CELLS);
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
