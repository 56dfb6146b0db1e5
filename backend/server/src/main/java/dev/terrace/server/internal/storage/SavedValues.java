package dev.terrace.server.internal.storage;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.Unicode;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks and measures the names and values that a game saves in tables, on maps and in deliveries. */
public final class SavedValues {
    /** Roughly what one value takes of the heap, without its text. */
    private static final long VALUE_BYTES = 48;

    private SavedValues() {}

    /** Returns a name, or throws a {@link TerraceException} unless both databases can keep it in an index. */
    public static String checkName(String what, String name) {
        WorldLimits.checkRange("the length of " + what, name.length(), 1, ServerLimits.MAX_SAVED_NAME_CHARS);
        if (!Unicode.isWellFormed(name) || name.indexOf(0) >= 0) {
            throw new TerraceException(what + " must be well-formed text with no zero byte");
        }
        return name;
    }

    /** Converts any value that a {@link DataKey} can hold, or throws a {@link TerraceException}. */
    public static Property of(Object value) {
        if (!(value instanceof Property || value instanceof List || value instanceof Map || value instanceof Enum)) {
            ValueMapping.check(value.getClass());
        }
        Property property = ValueMapping.write(value, "the value");
        CustomData.checkChanges(Map.of(), GameCodec.checkSize(Map.of("the value", property)));
        return property;
    }

    /** Roughly what a value takes of the heap. */
    public static long heapBytesOf(@Nullable Property value) {
        if (value instanceof Property.Text text) {
            return VALUE_BYTES + text.value().length();
        } else if (value instanceof Property.Items items) {
            return VALUE_BYTES
                    + items.values().stream()
                            .mapToLong(SavedValues::heapBytesOf)
                            .sum();
        } else if (value instanceof Property.Group group) {
            return VALUE_BYTES
                    + group.members().entrySet().stream()
                            .mapToLong(member -> member.getKey().length() + heapBytesOf(member.getValue()))
                            .sum();
        }
        return VALUE_BYTES;
    }
}
