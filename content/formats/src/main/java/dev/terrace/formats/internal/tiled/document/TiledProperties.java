package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The typed properties that authors attach to any part of a map. */
public final class TiledProperties {
    private TiledProperties() {}

    /** An element's properties, by name. */
    public static Map<String, Property> of(TiledElement owner, ReportNotes omitted) {
        Map<String, Property> properties = new TreeMap<>();
        for (TiledElement property : elementsOf(owner)) {
            properties.put(property.string("name"), valueOf(property, omitted));
        }
        return properties;
    }

    /** The elements that hold an element's properties, in the order of the file. Each knows its own line. */
    public static List<TiledElement> elementsOf(TiledElement owner) {
        return owner.children("properties").stream()
                .flatMap(list -> list.children("property").stream())
                .toList();
    }

    /** The value of a property that must not be a class or a list, as it was written. */
    public static String plainValueOf(TiledElement property) {
        String type = property.string("type");
        if (type.equals("class") || type.equals("list")) {
            throw property.fault(property.string("name") + " is a " + type + ", but must be a single value");
        }
        return textOf(property);
    }

    private static String textOf(TiledElement property) {
        return property.attributes().getOrDefault("value", property.text());
    }

    /**
     * An element's class, which is its {@code type} attribute or else its {@code class} attribute. Tiled 1.9 alone uses
     * the latter on tiles and objects.
     */
    public static String kindOf(TiledElement element) {
        return element.has("type") ? element.string("type") : element.string("class");
    }

    static Property valueOf(TiledElement property, ReportNotes omitted) {
        String type = property.string("type");
        if (type.equals("class")) {
            return new Property.Group(property.string("propertytype"), of(property, omitted));
        }
        if (type.equals("list")) {
            return new Property.Items(property.children("item").stream()
                    .map(item -> valueOf(item, omitted))
                    .toList());
        }
        String text = textOf(property);
        Property value = parse(type, text);
        if (value == null) {
            omitted.add("types of properties that are kept as text", SourceNames.quote(property.string("name")));
            return new Property.Text(text);
        }
        return value;
    }

    /** Parses a value, or returns null if the type is unknown or the text is not valid for it. */
    private static @Nullable Property parse(String type, String text) {
        String value = text.strip();
        try {
            return switch (type) {
                case "", "string" -> new Property.Text(text);
                case "file" -> new Property.FilePath(text);
                case "int" -> new Property.Whole(Long.parseLong(value));
                case "object" -> new Property.Reference(Integer.parseInt(value));
                case "float" -> real(Double.parseDouble(value));
                case "bool" -> flag(PropertyValues.flag(new Property.Text(value)));
                case "color" -> colour(value);
                default -> null;
            };
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private static @Nullable Property real(double value) {
        return Double.isFinite(value) ? new Property.Real(value) : null;
    }

    private static @Nullable Property flag(@Nullable Boolean value) {
        return value == null ? null : new Property.Flag(value);
    }

    private static @Nullable Property colour(String value) {
        // Tiled saves a colour that is not set as an empty string.
        OptionalInt argb = value.isEmpty() ? OptionalInt.of(0) : TiledElement.parseColour(value);
        return argb.isPresent() ? new Property.Colour(argb.getAsInt()) : null;
    }
}
