package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives layers and objects in JSON the shape that they have in XML. */
final class JsonLayers {
    private static final int MAX = WorldLimits.MAX_COORDINATE_CELLS;

    private final JsonTree tree;
    private final JsonProperties properties;
    private final CellStore cells;

    JsonLayers(JsonTree tree, CellStore cells) {
        this.tree = tree;
        this.properties = new JsonProperties(tree);
        this.cells = cells;
    }

    /** The layers of a map or group. */
    List<TiledElement> of(JsonNode owner) {
        return tree.objects(owner, "layers").stream().map(this::layer).toList();
    }

    TiledElement objectGroup(JsonNode layer) {
        return layer(
                "objectgroup",
                layer,
                tree.objects(layer, "objects").stream().map(this::object).toList());
    }

    TiledElement object(JsonNode object) {
        List<TiledElement> children = properties.of(object);
        for (String form : List.of("point", "ellipse", "capsule")) {
            if (object.path(form).asBoolean()) {
                children.add(tree.element(form, object, Map.of(), List.of()));
            }
        }
        for (String form : List.of("polygon", "polyline")) {
            if (object.hasNonNull(form)) {
                String points = tree.objects(object, form).stream()
                        .map(point ->
                                point.path("x").asText() + "," + point.path("y").asText())
                        .collect(Collectors.joining(" "));
                children.add(tree.element(form, object, Map.of("points", points), List.of()));
            }
        }
        if (object.path("text").isObject()) {
            TiledElement text = tree.element("text", object.path("text"), List.of());
            children.add(text.with(List.of(), text.string("text"), null));
        }
        return tree.element("object", object, children);
    }

    /** The {@code image} element of a layer, tileset or tile, if it names one. */
    List<TiledElement> imageOf(JsonNode owner) {
        String source = owner.path("image").asText("");
        Map<String, String> attributes =
                Map.of("source", source, "trans", owner.path("transparentcolor").asText(""));
        return source.isEmpty() ? List.of() : List.of(tree.element("image", owner, attributes, List.of()));
    }

    private TiledElement layer(JsonNode layer) {
        return switch (layer.path("type").asText()) {
            case "tilelayer" -> layer("layer", layer, List.of(data(layer)));
            case "objectgroup" -> objectGroup(layer);
            case "imagelayer" -> layer("imagelayer", layer, imageOf(layer));
            case "group" -> layer("group", layer, of(layer));
            default ->
                throw tree.element("layer", layer, List.of())
                        .invalid("type", "tilelayer, objectgroup, imagelayer or group");
        };
    }

    private TiledElement layer(String tag, JsonNode layer, List<TiledElement> content) {
        List<TiledElement> children = properties.of(layer);
        children.addAll(content);
        return tree.element(tag, layer, children).withAttribute("type", "");
    }

    private TiledElement data(JsonNode layer) {
        TiledElement header = tree.element("layer", layer, List.of());
        long x = header.integer("x", -MAX, MAX, 0);
        long y = header.integer("y", -MAX, MAX, 0);
        SourceGrid grid = cells.newGrid();
        if (layer.hasNonNull("data")) {
            fill(grid, layer, header, x, y);
        }
        for (JsonNode chunk : tree.objects(layer, "chunks")) {
            TiledElement place = tree.element("chunk", chunk, List.of());
            fill(grid, chunk, header, x + place.integer("x", -MAX, MAX, 0), y + place.integer("y", -MAX, MAX, 0));
        }
        return tree.element("data", layer, Map.of(), List.of()).with(List.of(), "", grid);
    }

    private void fill(SourceGrid grid, JsonNode area, TiledElement layer, long x, long y) {
        TiledElement size = tree.element(area.has("type") ? "layer" : "chunk", area, List.of());
        int widthCells = size.integer("width", 0, MAX);
        int heightCells = size.integer("height", 0, MAX);
        try {
            tree.decode(area.path("data"), layer.string("compression"), grid.region(x, y, widthCells, heightCells));
        } catch (FileException e) {
            throw e;
        } catch (TerraceException e) {
            throw size.fault("in layer " + SourceNames.quote(layer.string("name")) + ", " + e.getMessage());
        }
    }
}
