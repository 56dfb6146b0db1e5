package dev.terrace.server.internal.edit;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Checks that cells and objects fit a map's levels, layers and tile types, by throwing a {@link TerraceException}. It needs
 * only the map's definition, so a server that does not run the map can ask too.
 *
 * @param canGainType whether the map would get a tile type that it lacks with the first such tile
 */
public record FitRules(MapDefinition map, Predicate<String> canGainType) {
    public void checkCells(Edit edit) {
        EditExpander.cellsOf(edit).forEach(this::checkCell);
        WorldLimits.checkRange(
                "the number of chunks in an edit", EditExpander.chunksOf(edit).size(), 0, Protocol.MAX_CHUNKS_PER_EDIT);
    }

    /** A wall's outline is not checked, as its limits depend on the other walls. */
    public void checkObject(@Nullable MapObject before, MapObject object) {
        levelWith(object.placement().z(), object.placement().layerId());
        CustomData.checkChanges(before == null ? Map.of() : before.properties(), object.properties());
        if (object.role() instanceof Role.Wall) {
            return;
        }
        CellBox cells = object.placement().cells();
        WorldLimits.checkRange(
                "an object's size in cells",
                cells.widthCells() * cells.heightCells(),
                1,
                WorldLimits.MAX_CELLS_PER_EDIT);
        checkTile(object.tile());
        if (object.role() instanceof Role.Door door) {
            checkTile(door.openTile());
        }
    }

    public Level levelAt(int z) {
        Level level = map.level(z);
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + z);
        }
        return level;
    }

    Level levelWith(int z, int layerId) {
        Level level = levelAt(z);
        if (level.layer(layerId) == null) {
            throw new TerraceException("level " + z + " has no layer " + layerId);
        }
        return level;
    }

    void checkTile(@Nullable Tile tile) {
        if (tile != null && map.tiles().find(tile.type()) == null && !canGainType.test(tile.type())) {
            throw new TerraceException("map " + map.name() + " has no tile type named " + tile.type());
        }
    }

    private void checkCell(Edit.Cell cell) {
        CellPos pos = cell.pos();
        Level level = levelWith(pos.z(), cell.layerId());
        if (level.extent() instanceof Extent.Bounded bounded && !bounded.box().contains(pos.x(), pos.y())) {
            throw new TerraceException("cell " + pos + " is outside its level");
        }
        cell.stack().tiles().forEach(this::checkTile);
    }
}
