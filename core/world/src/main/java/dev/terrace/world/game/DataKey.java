package dev.terrace.world.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names a typed value on actors, objects and maps. Keep it in a constant that both ends of a game use. Immutable.
 *
 * <p>A value is a {@code String}, {@code Boolean}, {@code Integer}, {@code Long}, finite {@code Double} or enum, or a public
 * record. A record's fields are such values, a {@code List} or {@code Optional} of them, or a {@code Map} to them from
 * strings, whole numbers or an enum. A {@link Property} takes a value of any shape. On an object, a key also reads the
 * property that its author gave that name.
 *
 * <p>A record may change after values of it were saved. A field that a saved value lacks is taken from the fallback. Where
 * that has none, as for an item of a list, the field is zero, false, empty or an enum's first constant. An {@code
 * Optional} that is missing is empty. A saved field that the record lacks is kept when the value is written back. Any
 * other change needs a {@link #withMigration migration}.
 *
 * @param fallback the value where none is set
 * @param migrations applied in order to a saved value, whenever it is read or replaced
 */
public record DataKey<T>(
        String name, Class<T> type, T fallback, Audience audience, List<UnaryOperator<Property>> migrations) {
    public DataKey {
        CustomData.checkName(name);
        ValueMapping.check(type);
        migrations = List.copyOf(migrations);
    }

    /** A key with no migration. */
    public DataKey(String name, Class<T> type, T fallback, Audience audience) {
        this(name, type, fallback, audience, List.of());
    }

    /**
     * This key with one more migration, which brings a saved value from an older shape to a newer one. It is given every
     * saved value, so it must return one that is not of its old shape as it is.
     */
    public DataKey<T> withMigration(UnaryOperator<Property> migration) {
        return new DataKey<>(
                name,
                type,
                fallback,
                audience,
                Stream.concat(migrations.stream(), Stream.of(migration)).toList());
    }

    /**
     * Reads this key's value from an actor's data or an object's properties. Throws a {@link TerraceException} if the
     * value is of another type.
     */
    public T read(Map<String, Property> data) {
        Property saved = CustomData.find(data, name);
        return saved == null ? fallback : ValueMapping.readSaved(migrated(saved), type, fallback, name);
    }

    /**
     * Returns a copy of the data with this value set. Throws a {@link TerraceException} for a value that would not read
     * back the same.
     */
    public Map<String, Property> write(Map<String, Property> data, T value) {
        Property saved = CustomData.find(data, name);
        Property property = saved == null
                ? ValueMapping.write(value, name)
                : ValueMapping.writeOver(migrated(saved), value, type, name);
        CustomData.checkChanges(data, Map.of(name, property));
        return CustomData.with(data, name, groupOf(audience), property);
    }

    /** A copy of the data without this key. */
    public Map<String, Property> clear(Map<String, Property> data) {
        return CustomData.with(data, name, null, null);
    }

    private Property migrated(Property saved) {
        Property value = saved;
        for (UnaryOperator<Property> migration : migrations) {
            try {
                value = Objects.requireNonNull(migration.apply(value), "it returned null");
            } catch (RuntimeException e) {
                throw new TerraceException("a migration of " + name + " failed: " + e, e);
            }
        }
        return value;
    }

    private static @Nullable String groupOf(Audience audience) {
        return switch (audience) {
            case EVERYONE -> CustomData.FOR_EVERYONE;
            case OWNER -> CustomData.FOR_OWNER;
            case NOBODY -> null;
        };
    }
}
