package dev.terrace.formats.internal.tiled;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The layers of one level while they are gathered. The maps of a world share those that are alike. */
final class Storey {
    private final List<LayerDraft> layers = new ArrayList<>();
    private final IntSet ids = new IntOpenHashSet();
    private final List<UnaryOperator<Level>> rules = new ArrayList<>();

    /** The layers before this one lie under the present map's latest layer, so its next cannot be one of them. */
    private int next;

    void startMap() {
        next = 0;
    }

    /** The draft for a map's next layer up. */
    LayerDraft draftFor(Layer layer) {
        for (int i = next; i < layers.size(); i++) {
            if (layers.get(i).isLike(layer)) {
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
        LayerDraft draft = new LayerDraft(
                new Layer(id, layer.name(), layer.visible(), layer.solid(), layer.depth(), layer.style()));
        layers.add(next++, draft);
        return draft;
    }

    List<LayerDraft> layers() {
        return layers;
    }

    List<UnaryOperator<Level>> rules() {
        return rules;
    }
}
