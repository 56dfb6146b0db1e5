package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.BodyRegistry;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.LevelStack;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lists one level's places around the spawn, nearest first. Those that can be reached without crossing a wall or a
 * solid cell come before all others.
 *
 * <p>The list grows on demand and ignores actors, so a crowd that arrives together shares one search. It is valid until
 * the terrain changes.
 */
final class LevelSpawnSearch {
    /** All that decides whether an actor can stand in a place, while nobody leaves one. */
    private record Needs(int sizeCells, int terrains, int lowestAdmittedZ) {}

    private static final int SIDE_CELLS = 2 * SimLimits.MAX_SPAWN_SPREAD_CELLS + 1;

    private final FootprintChecker footprints;
    private final LevelStack levels;
    private final BodyRegistry bodies;
    private final CellPos spawn;
    private final BitSet queued = new BitSet();
    private final Deque<CellPos> open = new ArrayDeque<>();
    private final Deque<CellPos> behindWalls = new ArrayDeque<>();
    private final List<CellPos> overFloors = new ArrayList<>();
    private boolean throughWalls;
    private int examinedCells;

    /** How many places at the head of the list are of no use to such an actor. Without it, each of a crowd would try them all. */
    private final Map<Needs, Integer> uselessPlaces = new HashMap<>();

    private long departures;

    LevelSpawnSearch(FootprintChecker footprints, MapState state, CellPos spawn) {
        this.footprints = footprints;
        this.levels = state.levels();
        this.bodies = state.bodies();
        this.spawn = spawn;
        enqueue(spawn.x(), spawn.y());
    }

    /** The nearest place for an actor, or null if there is none among so many cells, or the search needs a chunk. */
    @Nullable
    CellPos find(Body body, int maxCells) {
        if (departures != bodies.departures()) {
            departures = bodies.departures();
            uselessPlaces.clear();
        }
        Needs needs = needsOf(body);
        int index = uselessPlaces.getOrDefault(needs, 0);
        CellPos found = null;
        while (found == null && (index < overFloors.size() || extend(maxCells)) && !footprints.isGuessing()) {
            found = landingUnder(overFloors.get(index), body);
            index += found == null && !footprints.isGuessing() ? 1 : 0;
        }
        // One that is off centre has tried its own cell from where it is, which says nothing of that cell's middle.
        if (body.isCentred()) {
            uselessPlaces.put(needs, index);
        }
        return found;
    }

    private Needs needsOf(Body body) {
        int z = spawn.z();
        while (levels.isLinkedAbove(z - 1) && levels.admits(body, z - 1)) {
            z--;
        }
        return new Needs(body.sizeCells(), body.terrains(), z);
    }

    private @Nullable CellPos landingUnder(CellPos top, Body body) {
        if (!footprints.isFree(body, top.x(), top.y(), top.z())) {
            return null;
        }
        int z = footprints.fallEnd(body, top.x(), top.y(), top.z());
        return footprints.canStand(body, top.x(), top.y(), z) ? new CellPos(top.x(), top.y(), z) : null;
    }

    /** Adds one more place to the list. Returns false if there is none, or if a chunk is missing. */
    private boolean extend(int maxCells) {
        while (examinedCells < maxCells && (!open.isEmpty() || breakThrough())) {
            CellPos cell = open.element();
            boolean passable = CellFlags.isPassable(footprints.flags(cell.x(), cell.y(), cell.z()));
            boolean overFloor = passable && isOverFloor(cell);
            if (footprints.isGuessing()) {
                askAhead(cell);
                return false;
            }
            open.remove();
            examinedCells++;
            if (passable || throughWalls || cell.equals(spawn)) {
                spreadFrom(cell);
            } else {
                behindWalls.add(cell);
            }
            if (overFloor) {
                return overFloors.add(cell);
            }
        }
        return false;
    }

    /**
     * Asks for all chunks up to twice as far from the spawn as the search has come. The search starts again whenever chunks
     * arrive, so asking for one at a time would repeat it in dozens of ticks on end.
     */
    private void askAhead(CellPos reached) {
        int comeCells = Math.max(Math.abs(reached.x() - spawn.x()), Math.abs(reached.y() - spawn.y()));
        CellBox home = new CellBox(spawn.x(), spawn.y(), spawn.x(), spawn.y());
        int reachCells = Math.min(2 * comeCells, SimLimits.MAX_SPAWN_SPREAD_CELLS);
        footprints.need(ChunkRange.around(home, reachCells, levels.lastLinked(spawn.z(), -1), spawn.z()));
    }

    private void spreadFrom(CellPos cell) {
        boolean walled = false;
        for (Direction way : LandingSearch.SIDEWAYS) {
            if (throughWalls || !footprints.walls().separate(cell, cell.x() + way.dx(), cell.y() + way.dy())) {
                enqueue(cell.x() + way.dx(), cell.y() + way.dy());
            } else {
                walled = true;
            }
        }
        if (walled) {
            behindWalls.add(cell);
        }
    }

    private boolean breakThrough() {
        throughWalls = true;
        open.addAll(behindWalls);
        behindWalls.clear();
        return !open.isEmpty();
    }

    private boolean isOverFloor(CellPos cell) {
        int z = cell.z();
        while (!CellFlags.closesBoundary(footprints.flags(cell.x(), cell.y(), z)) && levels.isLinkedAbove(z - 1)) {
            z--;
        }
        return CellFlags.isWalkable(footprints.flags(cell.x(), cell.y(), z), CellFlags.TERRAINS);
    }

    private void enqueue(int x, int y) {
        int dx = x - spawn.x();
        int dy = y - spawn.y();
        if (Math.max(Math.abs(dx), Math.abs(dy)) > SimLimits.MAX_SPAWN_SPREAD_CELLS
                || Math.max(Math.abs(x), Math.abs(y)) > WorldLimits.MAX_COORDINATE_CELLS) {
            return;
        }
        int index = (dy + SimLimits.MAX_SPAWN_SPREAD_CELLS) * SIDE_CELLS + dx + SimLimits.MAX_SPAWN_SPREAD_CELLS;
        if (!queued.get(index)) {
            queued.set(index);
            open.add(new CellPos(x, y, spawn.z()));
        }
    }
}
