package dev.terrace.world.edit;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;

/** A change to one map. It applies whole or not at all. */
public sealed interface Edit {
    /** New content for one cell of one layer. */
    record Cell(CellPos pos, int layerId, TileStack stack) {}

    /** Replaces the content of cells, in order. */
    record SetCells(List<Cell> cells) implements Edit {
        public SetCells {
            WorldLimits.checkRange("the number of cells in an edit", cells.size(), 0, WorldLimits.MAX_CELLS_PER_EDIT);
            cells = List.copyOf(cells);
        }
    }

    /** Adds an object, or replaces the one with its id. */
    record PutObject(MapObject object) implements Edit {}

    record RemoveObject(int objectId) implements Edit {}

    /** Adds a level, or replaces the layers, links and policy of the one at its z. */
    record PutLevel(Level level) implements Edit {}

    static Edit setCell(CellPos pos, int layerId, TileStack stack) {
        return new SetCells(List.of(new Cell(pos, layerId, stack)));
    }
}
