package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectCopies;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds what was copied last: objects, or the selected cells of the current layer or of all layers that are shown. */
public final class Clipboard {
    private final EditorState state;
    private @Nullable Stamp content;
    private @Nullable ObjectCopies objects;

    Clipboard(EditorState state) {
        this.state = state;
    }

    public void copy(boolean allLayers) {
        Stamp copy = Stamp.copyOf(selection(), state.z(), layerIds(allLayers), state.map());
        if (copy.pieces().isEmpty()) {
            throw new TerraceException("the selection holds no tile" + (allLayers ? "" : " on this layer"));
        }
        content = copy;
        objects = null;
    }

    void copyObjects() {
        objects = state.objects().copy();
    }

    /** Null unless objects were copied last. */
    @Nullable
    ObjectCopies objects() {
        return objects;
    }

    public void cut(boolean allLayers) {
        copy(allLayers);
        erase(allLayers);
    }

    void erase(boolean allLayers) {
        List<CellPos> area = CellShapes.box(selection(), state.z());
        Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
        layerIds(allLayers).forEach(id -> area.forEach(cell -> cells.put(new LayerCell(cell, id), TileStack.EMPTY)));
        state.paint(cells);
    }

    Stamp content() {
        if (content == null) {
            throw new TerraceException("nothing has been copied");
        }
        return content;
    }

    private CellBox selection() {
        CellBox box = state.selection();
        if (box == null) {
            throw new TerraceException("select some cells first");
        }
        return box;
    }

    private List<Integer> layerIds(boolean all) {
        return all
                ? state.level().layers().stream()
                        .filter(state::shows)
                        .map(Layer::id)
                        .toList()
                : List.of(state.layer().id());
    }
}
