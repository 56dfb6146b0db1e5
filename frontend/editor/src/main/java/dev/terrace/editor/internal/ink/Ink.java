package dev.terrace.editor.internal.ink;

import dev.terrace.editor.internal.work.Slot;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a tool lays on cells. */
public sealed interface Ink permits Ink.Eraser, Stamp, TerrainInk {

    /**
     * The new content of an area of a layer.
     *
     * @param origin where a pattern starts
     * @param now what cells hold
     */
    Map<Slot, TileStack> cover(Collection<CellPos> area, CellPos origin, int layerId, Function<Slot, TileStack> now);

    /** The same for a brush that is drawn along a path. */
    default Map<Slot, TileStack> trace(List<CellPos> path, int layerId, Function<Slot, TileStack> now) {
        return cover(path, CellPos.ORIGIN, layerId, now);
    }

    /** Whether it draws lines, such as fences, whose pieces join only side to side. */
    default boolean drawsLines() {
        return false;
    }

    /** Empties cells. */
    enum Eraser implements Ink {
        ALL;

        @Override
        public Map<Slot, TileStack> cover(
                Collection<CellPos> area, CellPos origin, int layerId, Function<Slot, TileStack> now) {
            Map<Slot, TileStack> cells = new LinkedHashMap<>();
            area.forEach(cell -> cells.put(new Slot(cell, layerId), TileStack.EMPTY));
            return cells;
        }
    }
}
