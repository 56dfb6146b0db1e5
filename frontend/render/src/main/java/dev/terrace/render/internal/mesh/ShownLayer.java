package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A layer that a style shows.
 *
 * @param slot the position of its images and tiles in the level's drawing order, used as the slot or the rank of a
 *     {@link SortKey}
 */
record ShownLayer(Layer layer, Layer.Depth depth, int slot) {
    /** Stands for a level's fill tile, under all its layers. */
    static final ShownLayer FILL = new ShownLayer(Layer.of(0, "fill"), Layer.Depth.BELOW_ACTORS, 0);

    /** The layers of a level that a style shows, in the order of drawing. */
    static List<ShownLayer> of(Level level, MeshStyle style) {
        List<ShownLayer> shown = new ArrayList<>();
        level.layers().stream()
                .filter(style::shows)
                .sorted(Comparator.comparing(style::depthOf))
                .forEachOrdered(
                        layer -> shown.add(new ShownLayer(layer, style.depthOf(layer), 2 * (shown.size() + 1))));
        return shown;
    }

    Layer.Style style() {
        return layer.style();
    }

    /** The slot of the layer's objects, which are drawn after its tiles and before the next layer. */
    int objectSlot() {
        return slot + 1;
    }
}
