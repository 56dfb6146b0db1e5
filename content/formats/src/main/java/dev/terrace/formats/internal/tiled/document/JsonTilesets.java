package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives tilesets in JSON the shape that they have in XML. */
final class JsonTilesets {
    private final JsonTree tree;
    private final JsonProperties properties;
    private final JsonLayers layers;

    JsonTilesets(JsonTree tree, JsonLayers layers) {
        this.tree = tree;
        this.properties = new JsonProperties(tree);
        this.layers = layers;
    }

    TiledElement tileset(JsonNode tileset) {
        List<TiledElement> children = properties.of(tileset);
        children.addAll(layers.imageOf(tileset));
        for (String part : List.of("tileoffset", "grid", "transformations")) {
            if (tileset.path(part).isObject()) {
                children.add(tree.element(part, tileset.path(part), List.of()));
            }
        }
        children.addAll(tiles(tileset));
        if (tileset.hasNonNull("terrains")) {
            children.add(tree.element("terraintypes", tileset, Map.of(), each(tileset, "terrains", "terrain")));
        }
        List<TiledElement> wangSets =
                tree.objects(tileset, "wangsets").stream().map(this::wangSet).toList();
        children.add(tree.element("wangsets", tileset, Map.of(), wangSets));
        return tree.element("tileset", tileset, children).withAttribute("type", "");
    }

    private List<TiledElement> tiles(JsonNode tileset) {
        if (tileset.path("tiles").isArray()) {
            return tree.objects(tileset, "tiles").stream()
                    .map(tile -> tile(tile, properties.of(tile)))
                    .toList();
        }
        // Before Tiled 1.2, tiles and their properties were in separate objects, under their ids.
        Set<String> ids = new LinkedHashSet<>();
        tileset.path("tiles").fieldNames().forEachRemaining(ids::add);
        tileset.path("tileproperties").fieldNames().forEachRemaining(ids::add);
        List<TiledElement> tiles = new ArrayList<>();
        for (String id : ids) {
            TiledElement own = properties.byName(
                    tileset.path("tileproperties").path(id),
                    tileset.path("tilepropertytypes").path(id));
            tiles.add(tile(tileset.path("tiles").path(id), List.of(own)).withAttribute("id", id));
        }
        return tiles;
    }

    private TiledElement tile(JsonNode tile, List<TiledElement> ownProperties) {
        List<TiledElement> children = new ArrayList<>(ownProperties);
        children.addAll(layers.imageOf(tile));
        if (tile.path("objectgroup").isObject()) {
            children.add(layers.objectGroup(tile.path("objectgroup")));
        }
        if (tile.hasNonNull("animation")) {
            children.add(tree.element("animation", tile, Map.of(), each(tile, "animation", "frame")));
        }
        return tree.element("tile", tile, children).withAttribute("terrain", joined(tile.path("terrain")));
    }

    private TiledElement wangSet(JsonNode set) {
        List<TiledElement> children = properties.of(set);
        children.addAll(each(set, "colors", "wangcolor"));
        children.addAll(each(set, "edgecolors", "wangedgecolor"));
        children.addAll(each(set, "cornercolors", "wangcornercolor"));
        for (JsonNode tile : tree.objects(set, "wangtiles")) {
            children.add(
                    tree.element("wangtile", tile, List.of()).withAttribute("wangid", joined(tile.path("wangid"))));
        }
        return tree.element("wangset", set, children);
    }

    private List<TiledElement> each(JsonNode owner, String field, String tag) {
        return tree.objects(owner, field).stream()
                .map(part -> tree.element(tag, part, properties.of(part)))
                .toList();
    }

    private static String joined(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.joining(","));
    }
}
