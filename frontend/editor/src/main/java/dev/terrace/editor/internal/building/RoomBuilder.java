package dev.terrace.editor.internal.building;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a room: a floor, with walls around it. */
final class RoomBuilder {
    private static final int LEAST_SIDE_CELLS = 3;

    private final BuildingSite site;

    RoomBuilder(BuildingSite site) {
        this.site = site;
    }

    /** A room that reaches from within another to the outside becomes a wing of it, with no wall between the two. */
    void add(CellBox box, int z, Paint wall, Tile floor) {
        if (Math.min(box.widthCells(), box.heightCells()) < LEAST_SIDE_CELLS) {
            throw new TerraceException("drag out a room of at least 3 by 3 cells");
        }
        WorldLimits.checkRange(
                "the number of cells in a room", box.widthCells() * box.heightCells(), 0, EditorLimits.MAX_ROOF_CELLS);
        List<CellPos> cells = CellShapes.box(box, z);
        FloorPlan plan = new FloorPlan(site);
        Set<CellPos> indoors =
                cells.stream().filter(cell -> !plan.roomAt(cell).isEmpty()).collect(Collectors.toSet());
        Set<CellPos> oldWalls = cells.stream().filter(plan::isWall).collect(Collectors.toSet());
        Set<CellPos> rim = new LinkedHashSet<>(CellShapes.rim(box, z));
        int layerId = site.uprightLayerId(z);
        if (indoors.size() + oldWalls.size() < cells.size() && rim.removeAll(indoors)) {
            List<CellPos> between = cells.stream()
                    .filter(cell -> oldWalls.contains(cell) && !rim.contains(cell))
                    .toList();
            if (wall instanceof TerrainPaint terrain) {
                terrain.eraser()
                        .cover(between, CellPos.ORIGIN, layerId, site::at)
                        .forEach(site::put);
            }
            between.forEach(cell -> site.remove(cell, laid -> site.isWallTile(cell, laid)));
        }
        for (CellPos cell : cells) {
            boolean isNew = !indoors.contains(cell) && !oldWalls.contains(cell);
            layFloor(cell, floor, isNew);
        }
        Map<LayerCell, TileStack> walls = new HashMap<>(wall.cover(rim, cells.get(0), layerId, site::at));
        // Doors, windows and walls of another material stay as they are.
        walls.keySet().removeIf(slot -> oldWalls.contains(slot.pos()) && !isOf(wall, site.at(slot)));
        walls.forEach(site::put);
    }

    /** Replaces a cell's floor, and on new ground also whatever grew or stood there. Stairs stay. */
    private void layFloor(CellPos cell, Tile floor, boolean clears) {
        int layerId = site.floorLayerId(cell.z());
        site.remove(
                cell,
                laid -> !BuildingTiles.isStairs(laid.tile())
                        && (clears || (laid.layerId() == layerId && !site.blocks(cell, laid))));
        LayerCell slot = new LayerCell(cell, layerId);
        site.put(
                slot,
                new TileStack(Stream.concat(Stream.of(floor), site.at(slot).tiles().stream())
                        .toList()));
    }

    private static boolean isOf(Paint wall, TileStack stack) {
        return wall instanceof TerrainPaint terrain && stack.tiles().stream().anyMatch(terrain::has);
    }
}
