package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.Map;

/** Paints a line or a rectangle. Shift keeps a line straight and a rectangle square, and Control leaves one hollow. */
public final class ShapeTool extends DragTool {
    private final Bench bench;
    private final boolean isLine;

    private ShapeTool(Bench bench, boolean isLine) {
        this.bench = bench;
        this.isLine = isLine;
    }

    public static Tool line(Bench bench) {
        return new ShapeTool(bench, true);
    }

    public static Tool rectangle(Bench bench) {
        return new ShapeTool(bench, false);
    }

    @Override
    void finish(CellPos from, Pointer to, boolean secondary) {
        bench.paint(cells(from, to, bench.ink(secondary), bench.paintableLayerId()));
    }

    @Override
    Preview preview(CellPos from, Pointer to, boolean secondary) {
        CellBox box = Areas.between(from, endOf(from, to));
        boolean small = isLine || box.widthCells() * box.heightCells() <= EditorLimits.MAX_PREVIEW_CELLS;
        return new Preview(
                small ? bench.selected(cells(from, to, bench.ink(secondary), bench.layerId())) : Map.of(), box, null);
    }

    private Map<Slot, TileStack> cells(CellPos from, Pointer to, Ink ink, int layerId) {
        CellPos end = endOf(from, to);
        if (isLine) {
            return ink.trace(Areas.line(from, end, ink.drawsLines()), layerId, bench::at);
        }
        CellBox box = Areas.between(from, end);
        List<CellPos> area = to.control() || ink.drawsLines() ? Areas.rim(box, from.z()) : Areas.box(box, from.z());
        return ink.cover(area, new CellPos(box.minX(), box.minY(), from.z()), layerId, bench::at);
    }

    private CellPos endOf(CellPos from, Pointer to) {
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
