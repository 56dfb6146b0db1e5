package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.map.Property;
import org.jspecify.annotations.Nullable;

/** Reads properties by their meaning, since old editors and many authors keep every value as text. */
public final class Values {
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
}
