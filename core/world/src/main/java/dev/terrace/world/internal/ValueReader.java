package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts properties to values of the types that {@link ValueMapping#check} accepts. */
enum ValueReader {
    /** For a message, which must have every field that is not optional. */
    STRICT,

    /** For saved data, which may be older than its type. */
    LENIENT;

    /** Lua cannot tell an empty list from an empty group, so each is read as the other too. */
    private static final Property EMPTY_GROUP = new Property.Group("", Map.of());

    private static final Property EMPTY_LIST = new Property.Items(List.of());

    /**
     * Throws a {@link TerraceException} that names {@code what} if the property does not fit the type.
     *
     * @param fallback a value of the type that supplies missing fields, or null if they are to be blank
     */
    Object read(Property property, Type type, @Nullable Object fallback, String what) {
        if (type.equals(Property.class)) {
            return property;
        } else if (ValueTypes.is(List.class, type)
                && (property.equals(EMPTY_GROUP) ? EMPTY_LIST : property) instanceof Property.Items items) {
            return items.values().stream()
                    .map(item -> read(item, ValueTypes.contentOf(type), null, what))
                    .toList();
        } else if ((property.equals(EMPTY_LIST) ? EMPTY_GROUP : property) instanceof Property.Group group) {
            if (ValueTypes.is(Map.class, type)) {
                return mapOf(group, type, fallback instanceof Map<?, ?> entries ? entries : Map.of(), what);
            } else if (type instanceof Class<?> record && record.isRecord()) {
                return recordOf(group, record, fallback, what);
            }
        }
        Object value = simpleOf(property, type, what);
        if (value == null) {
            throw new TerraceException(what + " is not a " + type.getTypeName());
        }
        return value;
    }

    private Map<Object, Object> mapOf(Property.Group group, Type type, Map<?, ?> fallback, String what) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        group.members().forEach((name, member) -> {
            Object key = ValueTypes.parse(name, ValueTypes.keyOf(type));
            if (key != null) {
                entries.put(key, read(member, ValueTypes.contentOf(type), fallback.get(key), what + "." + name));
            } else if (this == STRICT) {
                throw new TerraceException("a key of " + what + " is not a "
                        + ValueTypes.keyOf(type).getTypeName());
            }
        });
        return Collections.unmodifiableMap(entries);
    }

    private Object recordOf(Property.Group group, Class<?> type, @Nullable Object fallback, String what) {
        RecordComponent[] fields = type.getRecordComponents();
        Object[] values = Stream.of(fields)
                .map(field ->
                        fieldOf(group, field, fallback == null ? null : ValueTypes.valueOf(field, fallback), what))
                .toArray();
        try {
            return type.getConstructor(
                            Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (InvocationTargetException e) {
            throw new TerraceException(what + " was refused: " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new TerraceException("cannot make a " + type.getName(), e);
        }
    }

    private Object fieldOf(Property.Group group, RecordComponent field, @Nullable Object fallback, String owner) {
        Property member = group.members().get(field.getName());
        Type type = ValueTypes.presentTypeOf(field);
        String what = owner + "." + field.getName();
        if (ValueTypes.isOptional(field)) {
            Object inner = fallback instanceof Optional<?> optional ? optional.orElse(null) : null;
            return Optional.ofNullable(member).map(present -> read(present, type, inner, what));
        } else if (member != null) {
            return read(member, type, fallback, what);
        } else if (this == STRICT) {
            throw new TerraceException(owner + " lacks " + field.getName());
        }
        return fallback != null ? fallback : read(blankOf(type), type, null, what);
    }

    /** What a missing field holds where no fallback has one, as in an item of a list. */
    private static Property blankOf(Type type) {
        if (type.equals(String.class)) {
            return new Property.Text("");
        } else if (isEither(type, Boolean.class, boolean.class)) {
            return new Property.Flag(false);
        } else if (type instanceof Class<?> named && named.isEnum() && named.getEnumConstants().length > 0) {
            return new Property.Text(((Enum<?>) named.getEnumConstants()[0]).name());
        } else if (type instanceof Class<?> named && (named.isPrimitive() || Number.class.isAssignableFrom(named))) {
            return new Property.Whole(0);
        }
        return EMPTY_GROUP;
    }

    private static @Nullable Object simpleOf(Property property, Type type, String what) {
        if (property instanceof Property.Text text && (type.equals(String.class) || ValueTypes.isEnum(type))) {
            return ValueTypes.parse(text.value(), type);
        } else if (property instanceof Property.Flag flag && isEither(type, Boolean.class, boolean.class)) {
            return flag.value();
        } else if (property instanceof Property.Whole whole) {
            return numberOf(whole.value(), type, what);
        } else if (property instanceof Property.Real real && Double.isFinite(real.value())) {
            if (isEither(type, Double.class, double.class)) {
                return real.value();
            }
            // In Lua a division gives a float, even where its result is whole.
            long whole = (long) real.value();
            return (double) whole == real.value() && whole != Long.MAX_VALUE ? numberOf(whole, type, what) : null;
        }
        return null;
    }

    private static @Nullable Object numberOf(long whole, Type type, String what) {
        if (isEither(type, Double.class, double.class)) {
            return (double) whole;
        } else if (isEither(type, Long.class, long.class)) {
            return whole;
        } else if (isEither(type, Integer.class, int.class)) {
            return WorldLimits.checkRange(what, whole, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        return null;
    }

    private static boolean isEither(Type type, Class<?> boxed, Class<?> primitive) {
        return type.equals(boxed) || type.equals(primitive);
    }
}
