package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Stamp;
import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.work.Slot;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies and erases the selected cells: of the present layer, or of all that show. */
public final class Clipboard {
    private final Bench bench;
    private @Nullable Stamp content;

    Clipboard(Bench bench) {
        this.bench = bench;
    }

    public void copy(boolean allLayers) {
        Stamp copy = Stamp.copyOf(selection(), bench.z(), layerIds(allLayers), bench.map());
        if (copy.pieces().isEmpty()) {
            throw new TerraceException("the selection holds no tile" + (allLayers ? "" : " on this layer"));
        }
        content = copy;
    }

    public void cut(boolean allLayers) {
        copy(allLayers);
        erase(allLayers);
    }

    void erase(boolean allLayers) {
        List<CellPos> area = Areas.box(selection(), bench.z());
        Map<Slot, TileStack> cells = new LinkedHashMap<>();
        layerIds(allLayers).forEach(id -> area.forEach(cell -> cells.put(new Slot(cell, id), TileStack.EMPTY)));
        bench.paint(cells);
    }

    Stamp content() {
        if (content == null) {
            throw new TerraceException("nothing has been copied");
        }
        return content;
    }

    private CellBox selection() {
        CellBox box = bench.selection();
        if (box == null) {
            throw new TerraceException("select some cells first");
        }
        return box;
    }

    private List<Integer> layerIds(boolean all) {
        return all
                ? bench.level().layers().stream()
                        .filter(bench::shows)
                        .map(Layer::id)
                        .toList()
                : List.of(bench.layer().id());
    }
}
