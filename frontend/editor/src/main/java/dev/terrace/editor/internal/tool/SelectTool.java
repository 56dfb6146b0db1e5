package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.space.CellPos;

/** Selects a box of cells by dragging. A click clears the selection. */
public final class SelectTool extends DragTool {
    private final EditorState state;

    public SelectTool(EditorState state) {
        this.state = state;
    }

    @Override
    void finish(CellPos from, MapPointer to, boolean secondary) {
        state.select(secondary || from.equals(to.cell()) ? null : CellShapes.between(from, to.cell()));
    }
}
