package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Collects the layers and rules of one level. The maps of a world share the layers that are alike. */
final class TiledLevelBuilder {
    private final List<LayerBuilder> layers = new ArrayList<>();
    private final IntSet ids = new IntOpenHashSet();
    private final List<UnaryOperator<Level>> rules = new ArrayList<>();

    /**
     * The index at which to look for a match for the current map's next layer. The layers before it are too low to
     * match.
     */
    private int next;

    void startMap() {
        next = 0;
    }

    /** Finds or adds the builder for the current map's next layer up. */
    LayerBuilder builderFor(Layer layer, LayerMeaning meaning) {
        for (int i = next; i < layers.size(); i++) {
            if (layers.get(i).isLike(layer, meaning)) {
                next = i + 1;
                return layers.get(i);
            }
        }
        if (layers.size() == WorldLimits.MAX_LAYERS_PER_LEVEL) {
            throw new TerraceException("there are more layers than the limit of " + WorldLimits.MAX_LAYERS_PER_LEVEL);
        }
        while (next < layers.size() && layers.get(next).bare().depth().compareTo(layer.depth()) < 0) {
            next++;
        }
        int id = layer.id();
        for (int fresh = 1; !ids.add(id); fresh++) {
            id = fresh;
        }
        LayerBuilder builder = new LayerBuilder(withId(layer, id), meaning);
        layers.add(next++, builder);
        return builder;
    }

    /** A layer without its images, under another id. */
    static Layer withId(Layer layer, int id) {
        return new Layer(
                id,
                layer.name(),
                layer.visible(),
                layer.solid(),
                layer.depth(),
                layer.style(),
                List.of(),
                layer.editorOnly());
    }

    List<LayerBuilder> layers() {
        return layers;
    }

    List<UnaryOperator<Level>> rules() {
        return rules;
    }
}
