package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.world.space.CellPos;

/** Selects a box of cells. A click selects nothing. */
public final class SelectTool extends DragTool {
    private final Bench bench;

    public SelectTool(Bench bench) {
        this.bench = bench;
    }

    @Override
    void finish(CellPos from, Pointer to, boolean secondary) {
        bench.select(secondary || from.equals(to.cell()) ? null : Areas.between(from, to.cell()));
    }
}
