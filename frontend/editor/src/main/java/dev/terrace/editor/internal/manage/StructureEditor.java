package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes layers and levels. Adding or removing one cannot be undone, because other builders may be working on it. */
public final class StructureEditor {
    private final EditorState state;
    private final WorkingMap map;

    public StructureEditor(EditorState state) {
        this.state = state;
        map = state.map();
    }

    public void changeLevel(UnaryOperator<Level> change) {
        Level level = state.level();
        state.history().perform("change level " + level.z(), new UndoableChange.OfLevel(level, change.apply(level)));
    }

    public void changeLayer(UnaryOperator<Layer> change) {
        int id = state.layer().id();
        changeLevel(level -> level.withLayers(level.layers().stream()
                .map(layer -> layer.id() == id ? change.apply(layer) : layer)
                .toList()));
    }

    /** Adds a layer above the current one, and makes it current. */
    public void addLayer(String name) {
        Level level = state.level();
        int id = 1
                + map.levels().stream()
                        .flatMap(each -> each.layers().stream())
                        .mapToInt(Layer::id)
                        .max()
                        .orElse(-1);
        Layer under = level.layer(state.layerId());
        List<Layer> layers = new ArrayList<>(level.layers());
        layers.add(
                layers.indexOf(under) + 1,
                Layer.of(id, name).withDepth(under == null ? Layer.Depth.BELOW_ACTORS : under.depth()));
        map.putLevel(level.withLayers(layers));
        state.setLayerId(id);
    }

    public void removeLayer() {
        map.send(new Edit.RemoveLayer(state.z(), state.layer().id()));
    }

    /**
     * Swaps the current layer with the one above it, or below it if {@code way} is -1. Depth outranks order in drawing,
     * so the layer takes the other's depth if it needs that to pass.
     */
    public void moveLayer(int way) {
        List<Layer> layers = new ArrayList<>(state.level().layers());
        int from = layers.indexOf(state.layer());
        int to = from + way;
        if (to >= 0 && to < layers.size()) {
            Layer.Depth passed = layers.get(to).depth();
            if (way * layers.get(from).depth().compareTo(passed) < 0) {
                layers.set(from, layers.get(from).withDepth(passed));
            }
            Collections.swap(layers, from, to);
            changeLevel(level -> level.withLayers(layers));
        }
    }

    /**
     * Adds an empty level at the first free z above the current one, or below it if {@code way} is -1, and links it to
     * its neighbour.
     */
    public void addLevel(int way) {
        int z = state.z();
        Level beside = state.level();
        for (Level next; (next = map.level(z += way)) != null; ) {
            beside = next;
        }
        List<Layer> layers = beside.layers().stream()
                .map(layer -> layer.withImages(List.of()))
                .toList();

        map.putLevel(
                Level.of(z, beside.grid(), layers).withExtent(beside.extent()).withLook(beside.look()));
        link(z, way < 0, way > 0);
        state.setZ(z);
    }

    public void removeLevel() {
        map.send(new Edit.RemoveLevel(state.z()));
    }

    /**
     * Sets whether a level is linked to the levels above and below it. Each link is set on both of its levels, if they
     * exist.
     */
    public void link(int z, boolean up, boolean down) {
        Level level = requireNonNull(map.level(z));
        Level above = map.level(z + 1);
        Level below = map.level(z - 1);
        putIfChanged(level.withLinks(up && above != null, down && below != null));
        if (above != null) {
            putIfChanged(above.withLinks(above.linksUp(), up));
        }
        if (below != null) {
            putIfChanged(below.withLinks(down, below.linksDown()));
        }
    }

    private void putIfChanged(Level level) {
        if (!level.equals(map.level(level.z()))) {
            map.putLevel(level);
        }
    }
}
