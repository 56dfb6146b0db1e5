package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.edit.StructureChange;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;

/** Changes layers, levels and the map's settings, each time as one step of the history. */
public final class StructureEditor {
    /**
     * A new layer's id is drawn from this range. The next free number could be that of a layer which another builder is
     * adding just now, or has removed and may bring back.
     */
    private static final int LEAST_NEW_LAYER_ID = 1 << 10;

    private static final int LAYER_ID_BOUND = 1 << 21;

    private final EditorState state;
    private final WorkingMap map;

    public StructureEditor(EditorState state) {
        this.state = state;
        map = state.map();
    }

    public void changeLevel(UnaryOperator<Level> change) {
        changeLevel("change level " + state.z(), change);
    }

    public void changeLayer(UnaryOperator<Layer> change) {
        Layer current = state.layer();
        changeLevel(
                "change layer " + current.name(),
                level -> level.withLayers(level.layers().stream()
                        .map(layer -> layer.id() == current.id() ? change.apply(layer) : layer)
                        .toList()));
    }

    public void changeSettings(UnaryOperator<MapSettings> change) {
        MapSettings now = requireNonNull(map.settings());
        state.history().perform("change the map's settings", new StructureChange.Settings(now, change.apply(now)));
    }

    /** Adds a layer above the current one, and makes it current. */
    public void addLayer(String name) {
        Level level = state.level();
        int id = ThreadLocalRandom.current()
                .ints(LEAST_NEW_LAYER_ID, LAYER_ID_BOUND)
                .filter(each -> level.layer(each) == null)
                .findFirst()
                .orElseThrow();
        Layer under = level.layer(state.layerId());
        List<Layer> layers = new ArrayList<>(level.layers());
        layers.add(
                layers.indexOf(under) + 1,
                Layer.of(id, name).withDepth(under == null ? Layer.Depth.BELOW_ACTORS : under.depth()));
        changeLevel("add layer " + name, now -> now.withLayers(layers));
        state.setLayerId(id);
    }

    public void removeLayer() {
        remove(new MapPart(state.z(), state.layer().id()));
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
            changeLevel(
                    (way > 0 ? "raise layer " : "lower layer ") + state.layer().name(),
                    level -> level.withLayers(layers));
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

        Level added = Level.of(z, beside.grid(), layers)
                .withExtent(beside.extent())
                .withLook(beside.look())
                .withLinks(way < 0, way > 0);
        state.history().perform("add level " + z, new StructureChange.OfLevel(null, added));
        state.setZ(z);
    }

    public void removeLevel() {
        remove(MapPart.level(state.z()));
    }

    /**
     * Sets whether a level is linked to the levels above and below it. Each link is set on both of its levels, if they
     * exist.
     */
    public void link(int z, boolean up, boolean down) {
        Level level = requireNonNull(map.level(z));
        Level above = map.level(z + 1);
        Level below = map.level(z - 1);
        List<UndoableChange> changes = new ArrayList<>();
        changes.add(new StructureChange.OfLevel(level, level.withLinks(up && above != null, down && below != null)));
        if (above != null) {
            changes.add(new StructureChange.OfLevel(above, above.withLinks(above.linksUp(), up)));
        }
        if (below != null) {
            changes.add(new StructureChange.OfLevel(below, below.withLinks(down, below.linksDown())));
        }
        state.history().perform("change the links of level " + z, changes);
    }

    private void changeLevel(String name, UnaryOperator<Level> change) {
        Level level = state.level();
        state.history().perform(name, new StructureChange.OfLevel(level, change.apply(level)));
    }

    private void remove(MapPart part) {
        state.history().perform("remove " + part.describe(state.level()), new StructureChange.Removal(part, null));
    }
}
