package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads properties by their meaning, since old editors and many authors keep every value as text. */
public final class Values {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,18}(\\.\\d{1,24})?(e-?\\d{1,2})?");

    private Values() {}

    /** A single value as text in lower case, and nothing for any other property. */
    public static String text(Property property) {
        if (property instanceof Property.Text text) {
            return Words.fold(text.value().strip());
        }
        if (property instanceof Property.Flag flag) {
            return String.valueOf(flag.value());
        }
        if (property instanceof Property.Real real) {
            return String.valueOf(real.value());
        }
        return property instanceof Property.Whole whole ? String.valueOf(whole.value()) : "";
    }

    /** Yes or no, or null if the property says neither. */
    public static @Nullable Boolean flag(Property property) {
        return switch (text(property)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> null;
        };
    }

    /** A number, or null. */
    public static @Nullable Double number(Property property) {
        String text = text(property);
        return NUMBER.matcher(text).matches() ? Double.valueOf(text) : null;
    }

    /** A whole number in a range, or null. */
    public static @Nullable Integer integer(Property property, int min, int max) {
        Double number = number(property);
        return number != null && number == Math.rint(number) && number >= min && number <= max
                ? Integer.valueOf(number.intValue())
                : null;
    }

    /** The cell coordinates in a text such as "3,-4", or none if any part is something else. */
    public static List<Integer> coordinates(Property property) {
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        List<Integer> numbers = new ArrayList<>();
        for (String part : text(property).split(",", -1)) {
            Integer number = integer(new Property.Text(part), -max, max);
            if (number == null) {
                return List.of();
            }
            numbers.add(number);
        }
        return numbers;
    }

    /** A constant as authors write it. */
    public static Property of(Enum<?> choice) {
        return new Property.Text(Words.fold(choice.name()));
    }
}
