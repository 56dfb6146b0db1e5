package dev.terrace.editor.internal.paint;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a tool paints with: a stamp, a terrain or the eraser. */
public sealed interface Paint permits Paint.Eraser, Stamp, TerrainPaint {

    /**
     * The new content of cells when an area of a layer is painted.
     *
     * @param origin where a pattern starts
     * @param now gives the present content of a cell
     */
    Map<LayerCell, TileStack> cover(
            Collection<CellPos> area, CellPos origin, int layerId, Function<LayerCell, TileStack> now);

    /** The new content of cells when a brush is drawn along a path. */
    default Map<LayerCell, TileStack> trace(List<CellPos> path, int layerId, Function<LayerCell, TileStack> now) {
        return cover(path, CellPos.ORIGIN, layerId, now);
    }

    /** Whether it draws lines, such as fences, whose pieces join only side to side. */
    default boolean drawsLines() {
        return false;
    }

    /** The set of tiles, such as {@code red-roof}, if it paints roofs, which go over what is built and not on a layer. */
    default @Nullable String roof() {
        return null;
    }

    /** Empties cells. */
    enum Eraser implements Paint {
        ALL;

        @Override
        public Map<LayerCell, TileStack> cover(
                Collection<CellPos> area, CellPos origin, int layerId, Function<LayerCell, TileStack> now) {
            Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
            area.forEach(cell -> cells.put(new LayerCell(cell, layerId), TileStack.EMPTY));
            return cells;
        }
    }
}
