package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.CellPos;
import java.util.List;

/** Takes a brush from the map: of a cell its topmost tiles, of a box the present layer, and with Shift all that show. */
public final class PickerTool extends DragTool {
    private final Bench bench;

    public PickerTool(Bench bench) {
        this.bench = bench;
    }

    @Override
    void finish(CellPos from, Pointer to, boolean secondary) {
        List<Integer> shown = bench.level().layers().stream()
                .filter(bench::shows)
                .map(Layer::id)
                .toList();
        if (from.equals(to.cell()) && !to.shift()) {
            shown.stream().filter(id -> !bench.at(new Slot(from, id)).isEmpty()).forEach(bench::setLayerId);
        }
        Stamp stamp = Stamp.copyOf(
                Areas.between(from, to.cell()), from.z(), to.shift() ? shown : List.of(bench.layerId()), bench.map());
        bench.setInk(secondary, stamp.pieces().isEmpty() ? Ink.Eraser.ALL : stamp);
    }
}
