package dev.terrace.world.edit;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** Moves the place where new players start. */
    record SetSpawn(CellPos spawn) implements Edit {}

    /** Sets the highest level that is open to flight, or with null lifts that limit. */
    record SetCeiling(@Nullable Integer z) implements Edit {}

    static Edit setCell(CellPos pos, int layerId, TileStack stack) {
        return new SetCells(List.of(new Cell(pos, layerId, stack)));
    }
}
