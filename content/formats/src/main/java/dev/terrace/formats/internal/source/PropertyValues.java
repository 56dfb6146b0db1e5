package dev.terrace.formats.internal.source;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a property as a flag or a number whatever its declared type, since old editors and many authors save every
 * value as text.
 */
public final class PropertyValues {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,18}(\\.\\d{1,24})?(e-?\\d{1,2})?");

    /** The longest list that any property holds is the labels of a tile in a terrain set. */
    private static final int MAX_COORDINATES = 8;

    private PropertyValues() {}

    /** A text, flag or number as text in lower case. Any other kind of property gives an empty string. */
    public static String text(Property property) {
        if (property instanceof Property.Text text) {
            return SourceNames.fold(text.value().strip());
        }
        if (property instanceof Property.Flag flag) {
            return String.valueOf(flag.value());
        }
        if (property instanceof Property.Real real) {
            return String.valueOf(real.value());
        }
        return property instanceof Property.Whole whole ? String.valueOf(whole.value()) : "";
    }

    /** A text or a file's path in its own letter case. Any other kind of property gives an empty string. */
    public static String asWritten(Property property) {
        if (property instanceof Property.FilePath path) {
            return path.value().strip();
        }
        return property instanceof Property.Text text ? text.value().strip() : "";
    }

    /** The property as a boolean, or null if it says neither yes nor no. */
    public static @Nullable Boolean flag(Property property) {
        return switch (text(property)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> null;
        };
    }

    /** The property as a number, or null if it is not one. */
    public static @Nullable Double number(Property property) {
        String text = text(property);
        return NUMBER.matcher(text).matches() ? Double.valueOf(text) : null;
    }

    /** The property as an integer, or null if it is not one or is out of range. */
    public static @Nullable Integer integer(Property property, int min, int max) {
        Double number = number(property);
        return number != null && number == Math.rint(number) && number >= min && number <= max
                ? Integer.valueOf(number.intValue())
                : null;
    }

    /** The cell coordinates in a text such as "3,-4", or none if any part is something else, or if there are many. */
    public static List<Integer> coordinates(Property property) {
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        List<Integer> numbers = new ArrayList<>();
        for (String part : text(property).split(",", MAX_COORDINATES + 1)) {
            Integer number = integer(new Property.Text(part), -max, max);
            if (number == null) {
                return List.of();
            }
            numbers.add(number);
        }
        return numbers;
    }

    /** An enum constant as the text property that an author would write. */
    public static Property of(Enum<?> choice) {
        return new Property.Text(SourceNames.fold(choice.name()));
    }
}
