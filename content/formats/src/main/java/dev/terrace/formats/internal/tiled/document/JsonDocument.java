package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads a JSON file into the elements that the same content has in XML. */
final class JsonDocument {
    private final JsonTree tree;
    private final JsonLayers layers;
    private final JsonTilesets tilesets;

    JsonDocument(JsonTree tree, CellStore cells) {
        this.tree = tree;
        this.layers = new JsonLayers(tree, cells);
        this.tilesets = new JsonTilesets(tree, layers);
    }

    TiledElement read(InputStream in, String rootTag) throws IOException {
        JsonNode root = tree.read(in);
        String found = kindOf(root);
        if (!found.equals(rootTag)) {
            throw tree.element(rootTag, root, List.of())
                    .fault(
                            found.isEmpty()
                                    ? "it is not a Tiled " + rootTag
                                    : "it holds a " + found + ", not a Tiled " + rootTag);
        }
        return switch (rootTag) {
            case "map" -> map(root);
            case "tileset" -> tilesets.tileset(root);
            case "template" -> template(root);
            default -> world(root);
        };
    }

    /** Files from before Tiled 1.0, and from other programs, do not state their type. */
    private static String kindOf(JsonNode root) {
        if (root.path("type").isTextual()) {
            return SourceNames.shorten(root.path("type").asText(), WorldLimits.MAX_NAME_CHARS);
        }
        if (root.has("layers") || root.has("orientation")) {
            return "map";
        }
        if (root.has("maps") || root.has("patterns")) {
            return "world";
        }
        return root.has("object") ? "template" : root.has("tilewidth") ? "tileset" : "";
    }

    private TiledElement map(JsonNode map) {
        List<TiledElement> children = new JsonProperties(tree).of(map);
        tree.objects(map, "tilesets").forEach(tileset -> children.add(tilesets.tileset(tileset)));
        children.addAll(layers.of(map));
        return tree.element("map", map, children).withAttribute("type", "");
    }

    private TiledElement template(JsonNode template) {
        List<TiledElement> children = new ArrayList<>();
        if (template.path("tileset").isObject()) {
            children.add(tilesets.tileset(template.path("tileset")));
        }
        if (template.path("object").isObject()) {
            children.add(layers.object(template.path("object")));
        }
        return tree.element("template", template, children);
    }

    private TiledElement world(JsonNode world) {
        List<TiledElement> children = new JsonProperties(tree).of(world);
        tree.objects(world, "maps").forEach(map -> children.add(tree.element("map", map, List.of())));
        tree.objects(world, "patterns").forEach(pattern -> children.add(tree.element("pattern", pattern, List.of())));
        return tree.element("world", world, children);
    }
}
