package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.cells.CellGrid;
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

/** One layer of a TMX file. A layer of a level can need several: one for each image, each part of its cells, and its objects. */
sealed interface Strip {
    Layer layer();

    record Image(Layer layer, LayerImage image) implements Strip {}

    /** {@code grid} is null for a layer that holds nothing. */
    record Cells(Layer layer, CellParts.Part part, @Nullable CellGrid grid) implements Strip {}

    record Things(Layer layer, List<MapObject> objects) implements Strip {}

    /** The strips of a level, lowest first. */
    static List<Strip> of(Level level, CellParts cells, List<MapObject> objects) {
        Map<Integer, List<MapObject>> byLayer = objects.stream()
                .filter(object -> object.placement().z() == level.z())
                .collect(Collectors.groupingBy(
                        object -> object.placement().layerId(), TreeMap::new, Collectors.toList()));
        List<Strip> strips = new ArrayList<>();
        for (Layer layer : level.layers()) {
            int before = strips.size();
            layer.images().forEach(image -> strips.add(new Image(layer, image)));
            cells.of(level.z(), layer.id()).forEach((part, grid) -> strips.add(new Cells(layer, part, grid)));
            List<MapObject> own = byLayer.remove(layer.id());
            if (own != null) {
                strips.add(new Things(layer, own));
            } else if (strips.size() == before) {
                strips.add(new Cells(layer, CellParts.Part.PLAIN, null));
            }
        }
        // An object whose layer is gone keeps its role, but is not drawn.
        byLayer.forEach((id, own) ->
                strips.add(new Things(Layer.of(Math.max(0, id), "objects").withVisible(false), own)));
        return strips;
    }
}
