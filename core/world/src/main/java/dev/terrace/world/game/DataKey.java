package dev.terrace.world.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.Property;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names a typed value on actors and objects. Keep it in a constant that both ends of a game use. Immutable.
 *
 * <p>A value is a {@code String}, {@code Boolean}, {@code Integer}, {@code Long}, finite {@code Double} or enum, or a public
 * record of those, of lists and of other records. A {@link Property} takes a value of any shape. On an object, a key
 * also reads the property that its author gave that name.
 *
 * @param fallback the value where none is set
 */
public record DataKey<T>(String name, Class<T> type, T fallback, Audience audience) {
    public DataKey {
        CustomData.checkName(name);
        ValueMapping.check(type);
    }

    /**
     * Reads this key's value from an actor's data or an object's properties. Throws a {@link TerraceException} if the
     * value is of another type.
     */
    public T read(Map<String, Property> data) {
        Property value = CustomData.find(data, name);
        return value == null ? fallback : ValueMapping.read(value, type, name);
    }

    /**
     * Returns a copy of the data with this value set. Throws a {@link TerraceException} for a value that would not read
     * back the same.
     */
    public Map<String, Property> write(Map<String, Property> data, T value) {
        Property property = ValueMapping.write(value, name);
        CustomData.checkChanges(data, Map.of(name, property));
        return CustomData.with(data, name, groupOf(audience), property);
    }

    /** A copy of the data without this key. */
    public Map<String, Property> clear(Map<String, Property> data) {
        return CustomData.with(data, name, null, null);
    }

    private static @Nullable String groupOf(Audience audience) {
        return switch (audience) {
            case EVERYONE -> CustomData.FOR_EVERYONE;
            case OWNER -> CustomData.FOR_OWNER;
            case NOBODY -> null;
        };
    }
}
