package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.tool.Bench;
import dev.terrace.editor.internal.work.Change;
import dev.terrace.editor.internal.work.WorkingMap;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes to layers and levels. Adding and removing them are no steps of the history, as others may work on them. */
public final class Structure {
    private final Bench bench;
    private final WorkingMap map;

    public Structure(Bench bench) {
        this.bench = bench;
        map = bench.map();
    }

    public void changeLevel(UnaryOperator<Level> change) {
        Level level = bench.level();
        bench.history().perform(new Change.OfLevel(level, change.apply(level)));
    }

    public void changeLayer(UnaryOperator<Layer> change) {
        int id = bench.layer().id();
        changeLevel(level -> level.withLayers(level.layers().stream()
                .map(layer -> layer.id() == id ? change.apply(layer) : layer)
                .toList()));
    }

    /** Adds a layer over the present one, and goes on to work on it. */
    public void addLayer(String name) {
        Level level = bench.level();
        int id = 1
                + map.levels().stream()
                        .flatMap(each -> each.layers().stream())
                        .mapToInt(Layer::id)
                        .max()
                        .orElse(-1);
        Layer under = level.layer(bench.layerId());
        List<Layer> layers = new ArrayList<>(level.layers());
        layers.add(
                layers.indexOf(under) + 1,
                Layer.of(id, name).withDepth(under == null ? Layer.Depth.BELOW_ACTORS : under.depth()));
        map.putLevel(level.withLayers(layers));
        bench.setLayerId(id);
    }

    public void removeLayer() {
        map.send(new Edit.RemoveLayer(bench.z(), bench.layer().id()));
    }

    /** Swaps the present layer with the one over it, or with -1 under it. Depth comes before order, so it takes that one's. */
    public void moveLayer(int way) {
        List<Layer> layers = new ArrayList<>(bench.level().layers());
        int from = layers.indexOf(bench.layer());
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

    /** Adds an empty level at the first free height over this one, or with -1 under it, linked to its neighbours. */
    public void addLevel(int way) {
        int z = bench.z();
        Level beside = bench.level();
        for (Level next; (next = map.level(z += way)) != null; ) {
            beside = next;
        }
        List<Layer> layers = beside.layers().stream()
                .map(layer -> layer.withImages(List.of()))
                .toList();

        map.putLevel(Level.of(z, beside.grid(), layers).withExtent(beside.extent()));
        link(z, way < 0, way > 0);
        bench.setZ(z);
    }

    public void removeLevel() {
        map.send(new Edit.RemoveLevel(bench.z()));
    }

    /** Sets both halves of a level's links to the levels over and under it, as far as those exist. */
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
