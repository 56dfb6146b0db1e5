package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a TMX file. A layer of a level can need several: one for each image, each part of its cells, and its
 * objects.
 */
sealed interface TmxLayer {
    Layer layer();

    record Image(Layer layer, LayerImage image) implements TmxLayer {}

    /** {@code grid} is null for a layer that holds nothing. */
    record Cells(Layer layer, CellParts.Part part, @Nullable SourceGrid grid) implements TmxLayer {}

    record ObjectGroup(Layer layer, List<MapObject> objects) implements TmxLayer {}

    /** The TMX layers of a level, lowest first. */
    static List<TmxLayer> of(Level level, CellParts cells, List<MapObject> objects) {
        Map<Integer, List<MapObject>> byLayer = objects.stream()
                .filter(object -> object.placement().z() == level.z())
                .collect(Collectors.groupingBy(
                        object -> object.placement().layerId(), TreeMap::new, Collectors.toList()));
        List<TmxLayer> tmxLayers = new ArrayList<>();
        for (Layer layer : level.layers()) {
            int before = tmxLayers.size();
            layer.images().forEach(image -> tmxLayers.add(new Image(layer, image)));
            cells.of(level.z(), layer.id()).forEach((part, grid) -> tmxLayers.add(new Cells(layer, part, grid)));
            List<MapObject> own = byLayer.remove(layer.id());
            if (own != null) {
                tmxLayers.add(new ObjectGroup(layer, own));
            } else if (tmxLayers.size() == before) {
                tmxLayers.add(new Cells(layer, CellParts.Part.PLAIN, null));
            }
        }
        // An object whose layer is gone keeps its role, but is not drawn.
        byLayer.forEach((id, own) -> tmxLayers.add(
                new ObjectGroup(Layer.of(Math.max(0, id), "objects").withVisible(false), own)));
        return tmxLayers;
    }
}
