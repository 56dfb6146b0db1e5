package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.function.Predicate;

/**
 * Fills the connected cells that match the one clicked. An area that is not enclosed is filled only as far as the view
 * goes.
 */
public final class FillTool implements Tool {
    private final EditorState state;

    public FillTool(EditorState state) {
        this.state = state;
    }

    @Override
    public void press(MapPointer at, boolean secondary) {
        int layerId = state.paintableLayerId();
        WorkingMap map = state.map();
        TileStack target = state.at(new LayerCell(at.cell(), layerId));
        Predicate<CellPos> alike = cell -> {
            LayerCell slot = new LayerCell(cell, layerId);
            TileStack stack = map.at(slot);
            return state.isSelected(cell) && map.has(slot) && (stack == null || stack.equals(target));
        };
        List<CellPos> area = CellShapes.flood(at.cell(), alike, EditorLimits.MAX_STROKE_CELLS);
        if (area.size() == EditorLimits.MAX_STROKE_CELLS
                || area.stream().anyMatch(cell -> map.at(new LayerCell(cell, layerId)) == null)) {
            area = CellShapes.flood(
                    at.cell(),
                    alike.and(cell -> state.view().contains(cell.x(), cell.y())),
                    EditorLimits.MAX_STROKE_CELLS);
            state.tell("The area has no end nearby, so only what is in view was filled.");
        }
        Paint paint = state.brushes().paint(secondary);
        state.paint(paint, paint.cover(area, at.cell(), layerId, state::at));
    }

    @Override
    public ToolPreview preview(MapPointer at) {
        return ToolPreview.of(CellShapes.between(at.cell(), at.cell()));
    }
}
