package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.LevelStack;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists one level's places around the spawn, nearest first. Those that can be reached without crossing a wall or a
 * solid cell come before all others.
 *
 * <p>The list grows on demand and ignores actors, so a crowd that arrives together shares one search. It is valid until
 * the terrain changes.
 */
final class LevelSpawnSearch {
    private static final int SIDE_CELLS = 2 * SimLimits.MAX_SPAWN_SPREAD_CELLS + 1;

    private final FootprintChecker footprints;
    private final LevelStack levels;
    private final CellPos spawn;
    private final BitSet queued = new BitSet();
    private final Deque<CellPos> open = new ArrayDeque<>();
    private final Deque<CellPos> behindWalls = new ArrayDeque<>();
    private final List<CellPos> overFloors = new ArrayList<>();
    private boolean throughWalls;

    LevelSpawnSearch(FootprintChecker footprints, LevelStack levels, CellPos spawn) {
        this.footprints = footprints;
        this.levels = levels;
        this.spawn = spawn;
        enqueue(spawn.x(), spawn.y());
    }

    /** The nearest place for an actor, or null if there is none or the search needs a chunk. */
    @Nullable
    CellPos find(Body body) {
        for (int i = 0; (i < overFloors.size() || extend()) && !footprints.isGuessing(); i++) {
            CellPos top = overFloors.get(i);
            if (footprints.isFree(body, top.x(), top.y(), top.z())) {
                int z = footprints.fallEnd(body, top.x(), top.y(), top.z());
                if (footprints.canStand(body, top.x(), top.y(), z)) {
                    return new CellPos(top.x(), top.y(), z);
                }
            }
        }
        return null;
    }

    /** Adds one more place to the list. Returns false if there is none, or if a chunk is missing. */
    private boolean extend() {
        while (!open.isEmpty() || breakThrough()) {
            CellPos cell = open.element();
            boolean passable = CellFlags.isPassable(footprints.flags(cell.x(), cell.y(), cell.z()));
            boolean overFloor = passable && isOverFloor(cell);
            if (footprints.isGuessing()) {
                askAhead(cell);
                return false;
            }
            open.remove();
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
