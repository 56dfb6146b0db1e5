package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** A tool that acts once, on the cells from where the button went down to where it came up. */
abstract class DragTool implements Tool {
    private @Nullable CellPos start;
    private boolean secondary;

    abstract void finish(CellPos from, MapPointer to, boolean secondary);

    ToolPreview preview(CellPos from, MapPointer to, boolean secondary) {
        return ToolPreview.of(CellShapes.between(from, to.cell()));
    }

    @Override
    public final void press(MapPointer at, boolean secondary) {
        start = at.cell();
        this.secondary = secondary;
    }

    @Override
    public final void release(MapPointer at) {
        CellPos from = start;
        start = null;
        if (from != null) {
            finish(from, at, secondary);
        }
    }

    @Override
    public final boolean cancel() {
        boolean dragging = start != null;
        start = null;
        return dragging;
    }

    @Override
    public final ToolPreview preview(MapPointer at) {
        return start == null ? preview(at.cell(), at, false) : preview(start, at, secondary);
    }
}
