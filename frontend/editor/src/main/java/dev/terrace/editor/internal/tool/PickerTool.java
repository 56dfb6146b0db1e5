package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.CellPos;
import java.util.List;

/**
 * Takes a brush from the map. A click takes the topmost tiles of a cell, and a drag takes a box of the current layer.
 * With Shift, either takes all layers that are shown.
 */
public final class PickerTool extends DragTool {
    private final EditorState state;

    public PickerTool(EditorState state) {
        this.state = state;
    }

    @Override
    void finish(CellPos from, MapPointer to, boolean secondary) {
        List<Integer> shown = state.level().layers().stream()
                .filter(state::shows)
                .map(Layer::id)
                .toList();
        if (from.equals(to.cell()) && !to.shift()) {
            shown.stream()
                    .filter(id -> !state.at(new LayerCell(from, id)).isEmpty())
                    .forEach(state::setLayerId);
        }
        Stamp stamp = Stamp.copyOf(
                CellShapes.between(from, to.cell()),
                from.z(),
                to.shift() ? shown : List.of(state.layerId()),
                state.map());
        state.brushes().setPaint(secondary, stamp.pieces().isEmpty() ? Paint.Eraser.ALL : stamp);
    }
}
