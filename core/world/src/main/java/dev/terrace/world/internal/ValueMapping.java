package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Property;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a game's values into properties, which can be stored and sent, and back. It uses reflection. */
public final class ValueMapping {
    private static final Set<Type> SIMPLE_TYPES = Set.of(
            Property.class,
            String.class,
            Boolean.class,
            boolean.class,
            Integer.class,
            int.class,
            Long.class,
            long.class,
            Double.class,
            double.class);

    private static final Set<Type> KEY_TYPES = Set.of(String.class, Integer.class, Long.class);

    private ValueMapping() {}

    /** Throws a {@link TerraceException} for a type whose values cannot be mapped. */
    public static void check(Class<?> type) {
        if (type.isPrimitive()) {
            throw new TerraceException("use a class such as Integer.class, not " + type + ".class");
        }
        check(type, Set.of());
    }

    private static void check(Type type, Set<Type> enclosing) {
        if (ValueTypes.is(List.class, type)) {
            check(ValueTypes.contentOf(type), enclosing);
        } else if (ValueTypes.is(Map.class, type)) {
            Type key = ValueTypes.keyOf(type);
            if (!KEY_TYPES.contains(key) && !ValueTypes.isEnum(key)) {
                throw new TerraceException(
                        "the keys of " + type.getTypeName() + " are not text, whole numbers or an enum");
            }
            check(ValueTypes.contentOf(type), enclosing);
        } else if (type instanceof Class<?> record && record.isRecord() && Modifier.isPublic(record.getModifiers())) {
            Set<Type> within = new HashSet<>(enclosing);
            if (!within.add(type)) {
                throw new TerraceException(type.getTypeName() + " holds itself, and so has no bounded depth");
            }
            Stream.of(record.getRecordComponents()).forEach(field -> check(ValueTypes.presentTypeOf(field), within));
        } else if (!SIMPLE_TYPES.contains(type) && !ValueTypes.isEnum(type)) {
            throw new TerraceException(
                    type.getTypeName()
                            + " is not text, a flag, a number, an enum, a public record, or a List, Map or Optional field of one");
        }
    }

    /**
     * Converts a value to a property. Throws a {@link TerraceException} that names {@code what} if {@link #read} would
     * not give the value back.
     */
    public static Property write(@Nullable Object value, String what) {
        if (value == null) {
            throw new TerraceException(what + " is null, but must have a value");
        } else if (value instanceof Double real && !Double.isFinite(real)) {
            throw new TerraceException(what + " is " + real + ", but must be a finite number");
        } else if (value instanceof Property property) {
            return property;
        } else if (value instanceof Boolean flag) {
            return new Property.Flag(flag);
        } else if (value instanceof Double real) {
            return new Property.Real(real);
        } else if (value instanceof Number whole) {
            return new Property.Whole(whole.longValue());
        } else if (value instanceof List<?> items) {
            return new Property.Items(items.stream()
                    .map(item -> write(item, "an item of " + what))
                    .toList());
        } else if (value instanceof Map<?, ?> entries) {
            return groupOf(entries, what);
        } else if (value instanceof Record record) {
            return groupOf(record, what);
        }
        return new Property.Text(textOf(value));
    }

    /** The same for a value that replaces a saved one, whose members that the type does not know are kept. */
    public static <T> Property writeOver(Property saved, T value, Class<T> type, String what) {
        return UnknownMembers.addTo(write(value, what), saved, type);
    }

    /**
     * Converts a property to a value. Throws a {@link TerraceException} that names {@code what} if it does not fit the
     * type, or lacks a field.
     */
    public static <T> T read(Property property, Class<T> type, String what) {
        return type.cast(ValueReader.STRICT.read(property, type, null, what));
    }

    /** The same for a saved value, which takes the fields that it lacks from {@code fallback}. */
    public static <T> T readSaved(Property property, Class<T> type, T fallback, String what) {
        return type.cast(ValueReader.LENIENT.read(property, type, fallback, what));
    }

    private static Property groupOf(Map<?, ?> entries, String what) {
        Map<String, Property> members = new HashMap<>();
        entries.forEach((key, value) -> {
            if (key == null) {
                throw new TerraceException("a key of " + what + " is null, but must have a value");
            }
            members.put(textOf(key), write(value, what + "." + textOf(key)));
        });
        return new Property.Group("", members);
    }

    /** An optional field that is empty is left out, as a script leaves out nil. */
    private static Property groupOf(Record record, String what) {
        Map<String, Property> members = new HashMap<>();
        for (RecordComponent field : record.getClass().getRecordComponents()) {
            Object value = ValueTypes.valueOf(field, record);
            if (!Optional.empty().equals(value)) {
                members.put(
                        field.getName(),
                        write(
                                value instanceof Optional<?> present ? present.orElseThrow() : value,
                                what + "." + field.getName()));
            }
        }
        return new Property.Group("", members);
    }

    private static String textOf(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }
}
