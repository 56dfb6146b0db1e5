package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.editor.internal.work.WorkingMap;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.List;
import java.util.function.Predicate;

/** Floods the cells that are like the one clicked. An area that is not closed is filled as far as the view goes. */
public final class FillTool implements Tool {
    private final Bench bench;

    public FillTool(Bench bench) {
        this.bench = bench;
    }

    @Override
    public void press(Pointer at, boolean secondary) {
        int layerId = bench.paintableLayerId();
        WorkingMap map = bench.map();
        TileStack target = bench.at(new Slot(at.cell(), layerId));
        Predicate<CellPos> alike = cell -> {
            Slot slot = new Slot(cell, layerId);
            TileStack stack = map.at(slot);
            return bench.isSelected(cell) && map.has(slot) && (stack == null || stack.equals(target));
        };
        List<CellPos> area = Areas.flood(at.cell(), alike, EditorLimits.MAX_STROKE_CELLS);
        if (area.size() == EditorLimits.MAX_STROKE_CELLS
                || area.stream().anyMatch(cell -> map.at(new Slot(cell, layerId)) == null)) {
            area = Areas.flood(
                    at.cell(),
                    alike.and(cell -> bench.view().contains(cell.x(), cell.y())),
                    EditorLimits.MAX_STROKE_CELLS);
            bench.tell("The area has no end nearby, so only what is in view was filled.");
        }
        bench.paint(bench.ink(secondary).cover(area, at.cell(), layerId, bench::at));
    }

    @Override
    public Preview preview(Pointer at) {
        return Preview.of(Areas.between(at.cell(), at.cell()));
    }
}
