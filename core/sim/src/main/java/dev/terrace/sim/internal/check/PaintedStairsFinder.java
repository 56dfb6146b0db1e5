package dev.terrace.sim.internal.check;

import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds the built-in tiles of stairs on which no object lies, so that nothing happens there. Any object but a wall will
 * do, since a game may move whoever steps on a trigger, or on scenery that it knows.
 */
final class PaintedStairsFinder {
    private static final Set<String> STAIRS = Set.of("stairs-up", "stairs-down");

    private final StoredCells cells;
    private final Level level;
    private final List<IndexedObject> objects;

    PaintedStairsFinder(StoredCells cells, Level level, List<IndexedObject> objects) {
        this.cells = cells;
        this.level = level;
        this.objects = objects.stream()
                .filter(indexed ->
                        indexed.z() == level.z() && !(indexed.object().role() instanceof Role.Wall))
                .toList();
    }

    /** The first of the level's cells with such stairs. */
    List<CellPos> find() {
        List<CellPos> found = new ArrayList<>();
        if (STAIRS.stream().allMatch(name -> cells.map().tiles().find(name) == null)) {
            return found;
        }
        for (ChunkPos pos : cells.source().chunkPositions(level.z())) {
            List<ChunkLayer> layers = cells.source().chunk(pos).layers().stream()
                    .filter(layer -> layer.palette().stream().anyMatch(PaintedStairsFinder::hasStairs))
                    .toList();
            for (int index = 0; index < ChunkPos.CELLS && !layers.isEmpty(); index++) {
                if (isOnlyPainted(pos.cell(index), layers)) {
                    found.add(pos.cell(index));
                }
                if (found.size() == SimLimits.MAX_LISTED_PAINTED_STAIRS) {
                    return found;
                }
            }
        }
        return found;
    }

    private boolean isOnlyPainted(CellPos cell, List<ChunkLayer> layers) {
        return layers.stream().anyMatch(layer -> hasStairs(layer.get(cell.indexInChunk())))
                && objects.stream().noneMatch(indexed -> indexed.cells().contains(cell.x(), cell.y()));
    }

    private static boolean hasStairs(TileStack stack) {
        return stack.tiles().stream().anyMatch(tile -> STAIRS.contains(tile.type()));
    }
}
