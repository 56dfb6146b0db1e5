package dev.terrace.script.internal.api;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gathers the cells that a script sets into few edits. Each would wait for its chunk to load, and a loop of single
 * cells would fill the queue of those that wait.
 */
final class CellEditBatch {
    /** This is small enough that one edit stays within its limit on chunks, even if each cell is in another. */
    private static final int CELLS_PER_EDIT = 256;

    private final Map<GameMap, List<Edit.Cell>> unsent = new LinkedHashMap<>();
    private final GameWorld world;

    CellEditBatch(GameWorld world) {
        this.world = world;
    }

    /** Checks the cells at once and not when the batch is applied, so that an error names the script's line. */
    void fill(GameMap map, Level level, CellBox box, LuaValue layerName, LuaValue tile) {
        WorldLimits.checkRange(
                "the number of cells", box.widthCells() * box.heightCells(), 1, WorldLimits.MAX_CELLS_PER_EDIT);
        if (level.extent() instanceof Extent.Bounded bounded
                && !bounded.box().union(box).equals(bounded.box())) {
            throw new TerraceException("a cell is outside level " + level.z());
        }
        if (!tile.isNil() && !canPlace(map, tile.text())) {
            throw new TerraceException("map " + map.name() + " has no tile type named " + tile.text());
        }
        Map<String, Layer> layers = new HashMap<>();
        level.layers().forEach(layer -> layers.putIfAbsent(layer.name(), layer));
        int layerId = layerName.oneOf(layers).id();
        TileStack stack = tile.isNil() ? TileStack.EMPTY : TileStack.of(tile.text());
        for (int y = box.minY(); y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                add(map, new Edit.Cell(new CellPos(x, y, level.z()), layerId, stack));
            }
        }
    }

    void flush() {
        List.copyOf(unsent.keySet()).forEach(this::send);
    }

    private boolean canPlace(GameMap map, String type) {
        return map.definition().tiles().find(type) != null
                || world.hasSprite(type)
                || world.tilesets().stream().anyMatch(tileset -> tileset.tiles().find(type) != null);
    }

    private void add(GameMap map, Edit.Cell cell) {
        List<Edit.Cell> cells = unsent.computeIfAbsent(map, key -> new ArrayList<>());
        cells.add(cell);
        if (cells.size() == CELLS_PER_EDIT) {
            send(map);
        }
    }

    private void send(GameMap map) {
        map.edit(new Edit.SetCells(requireNonNull(unsent.remove(map))));
    }
}
