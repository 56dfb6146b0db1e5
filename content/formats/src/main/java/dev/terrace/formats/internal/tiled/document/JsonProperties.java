package dev.terrace.formats.internal.tiled.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives properties in JSON the shape that they have in XML. */
final class JsonProperties {
    private final JsonTree tree;

    JsonProperties(JsonTree tree) {
        this.tree = tree;
    }

    /** Starts a mutable list of an element's children, with its {@code properties} element if it has properties. */
    List<TiledElement> of(JsonNode owner) {
        List<TiledElement> children = new ArrayList<>();
        if (owner.path("properties").isObject()) {
            children.add(byName(owner.path("properties"), owner.path("propertytypes")));
        } else if (owner.hasNonNull("properties")) {
            children.add(
                    tree.element("properties", owner, Map.of(), typed("property", tree.objects(owner, "properties"))));
        }
        return children;
    }

    /**
     * Converts values that are keyed by name, as they are in a class and in all files before Tiled 1.2. {@code types}
     * may be missing.
     */
    TiledElement byName(JsonNode values, JsonNode types) {
        List<TiledElement> properties = new ArrayList<>();
        for (Map.Entry<String, JsonNode> field : values.properties()) {
            Map<String, String> stated = Map.of(
                    "name", field.getKey(), "type", types.path(field.getKey()).asText());
            properties.add(withValue(tree.element("property", values, stated, List.of()), field.getValue()));
        }
        return tree.element("properties", values, Map.of(), properties);
    }

    List<TiledElement> typed(String tag, List<JsonNode> entries) {
        List<TiledElement> elements = new ArrayList<>();
        for (JsonNode entry : entries) {
            JsonNode value = entry.has("value") ? entry.path("value") : entry.has("name") ? NullNode.instance : entry;
            elements.add(withValue(tree.element(tag, entry, List.of()), value));
        }
        return elements;
    }

    private TiledElement withValue(TiledElement property, JsonNode value) {
        if (value.isObject()) {
            return property.withAttribute("type", "class").withChildren(List.of(byName(value, NullNode.instance)));
        }
        if (value.isArray()) {
            return property.withAttribute("type", "list")
                    .withChildren(typed("item", value.valueStream().toList()));
        }
        String type = property.has("type") ? property.string("type") : typeOf(value);
        return property.withAttribute("type", type).withAttribute("value", value.asText(""));
    }

    private static String typeOf(JsonNode value) {
        if (value.isNumber()) {
            return value.isIntegralNumber() ? "int" : "float";
        }
        return value.isBoolean() ? "bool" : "string";
    }
}
