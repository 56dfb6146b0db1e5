package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.MapPointer;
import dev.terrace.editor.internal.tool.ObjectCopies;
import dev.terrace.editor.internal.tool.StampObjects;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies, pastes and deletes the selection, and holds what was copied last: objects, the selected cells of the current layer, or those of all layers that are shown with the objects in them. */
public final class Clipboard {
    private final EditorState state;
    private final ToolController tools;
    private @Nullable Stamp tiles;
    private @Nullable ObjectCopies objects;

    Clipboard(EditorState state, ToolController tools) {
        this.state = state;
        this.tools = tools;
    }

    /** Copies the selected objects if the current tool works on objects, and otherwise the selected tiles of the current layer. */
    public void copy() {
        if (actsOnObjects()) {
            objects = state.objects().copy();
        } else {
            copyTiles(false);
        }
    }

    public void cut() {
        copy();
        delete();
    }

    /** Puts copied objects down at the mouse. Copied tiles become the foreground brush, to be put down with a click. */
    public void paste() {
        if (objects != null) {
            tools.choose(ToolKind.OBJECTS);
            MapPointer pointer = tools.pointer();
            CellPos cell = pointer == null ? null : pointer.cell();
            state.objects()
                    .paste(
                            objects,
                            cell != null && state.view().contains(cell.x(), cell.y()) ? cell : state.middleOfView());
        } else if (tiles != null) {
            state.brushes().setPaint(false, tiles);
            state.select(null);
            tools.choose(ToolKind.BRUSH);
        } else {
            throw new TerraceException("nothing has been copied");
        }
    }

    /**
     * Removes the selected objects if the current tool works on objects, and otherwise the selected tiles of the current
     * layer.
     */
    public void delete() {
        tools.endGesture();
        if (actsOnObjects()) {
            state.objects().delete();
        } else {
            eraseTiles(false);
        }
    }

    public void copyTiles(boolean allLayers) {
        Stamp copy = Stamp.copyOf(selection(), state.z(), layerIds(allLayers), state.map());
        if (allLayers) {
            copy = StampObjects.addTo(copy, selection(), state);
        }
        if (copy.pieces().isEmpty() && copy.contents() == null) {
            throw new TerraceException("the selection holds no tile" + (allLayers ? "" : " on this layer"));
        }
        tiles = copy;
        objects = null;
    }

    public void cutTiles(boolean allLayers) {
        copyTiles(allLayers);
        state.history().asOneStep("cut", () -> {
            // The objects go first, since a door that is deleted puts its piece of the wall back.
            if (allLayers) {
                state.objects().delete(StampObjects.within(selection(), state));
            }
            eraseTiles(allLayers);
        });
    }

    private void eraseTiles(boolean allLayers) {
        List<CellPos> area = CellShapes.box(selection(), state.z());
        Map<LayerCell, TileStack> cells = new LinkedHashMap<>();
        layerIds(allLayers).forEach(id -> area.forEach(cell -> cells.put(new LayerCell(cell, id), TileStack.EMPTY)));
        state.paint(cells);
    }

    private boolean actsOnObjects() {
        return tools.kind().worksOnObjects() && !state.objects().selected().isEmpty();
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
