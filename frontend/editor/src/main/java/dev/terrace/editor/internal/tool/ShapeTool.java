package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.Map;

/** Paints a line or a rectangle. Shift keeps a line straight and a rectangle square, and Control leaves one hollow. */
public final class ShapeTool extends DragTool {
    private final EditorState state;
    private final boolean isLine;

    private ShapeTool(EditorState state, boolean isLine) {
        this.state = state;
        this.isLine = isLine;
    }

    public static Tool line(EditorState state) {
        return new ShapeTool(state, true);
    }

    public static Tool rectangle(EditorState state) {
        return new ShapeTool(state, false);
    }

    @Override
    void finish(CellPos from, MapPointer to, boolean secondary) {
        Paint paint = state.brushes().paint(secondary);
        state.paint(paint, cells(from, to, paint, state.paintableLayerId()));
    }

    @Override
    ToolPreview preview(CellPos from, MapPointer to, boolean secondary) {
        CellBox box = CellShapes.between(from, endOf(from, to));
        boolean small = isLine || box.widthCells() * box.heightCells() <= EditorLimits.MAX_PREVIEW_CELLS;
        return new ToolPreview(
                small ? state.selected(cells(from, to, state.brushes().paint(secondary), state.layerId())) : Map.of(),
                box,
                List.of());
    }

    private Map<LayerCell, TileStack> cells(CellPos from, MapPointer to, Paint paint, int layerId) {
        CellPos end = endOf(from, to);
        if (isLine) {
            return paint.trace(CellShapes.line(from, end, paint.drawsLines()), layerId, state::at);
        }
        CellBox box = CellShapes.between(from, end);
        List<CellPos> area =
                to.control() || paint.drawsLines() ? CellShapes.rim(box, from.z()) : CellShapes.box(box, from.z());
        return paint.cover(area, new CellPos(box.minX(), box.minY(), from.z()), layerId, state::at);
    }

    private CellPos endOf(CellPos from, MapPointer to) {
        int dx = to.cell().x() - from.x();
        int dy = to.cell().y() - from.y();
        int side = Math.max(Math.abs(dx), Math.abs(dy));
        if (!to.shift()) {
            return from.plus(dx, dy, 0);
        }
        return from.plus(evened(dx, side), evened(dy, side), 0);
    }

    private int evened(int offset, int side) {
        return isLine && Math.abs(offset) < side / 2 ? 0 : offset < 0 ? -side : side;
    }
}
