package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes apart the Java types of a game's values. */
final class ValueTypes {
    private ValueTypes() {}

    /** Whether the type is a generic class with its arguments, such as {@code List<String>}. */
    static boolean is(Class<?> generic, Type type) {
        return type instanceof ParameterizedType applied && applied.getRawType().equals(generic);
    }

    static boolean isEnum(Type type) {
        return type instanceof Class<?> named && named.isEnum();
    }

    /** The type of a list's items, a map's values or an optional's value. */
    static Type contentOf(Type type) {
        Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
        return arguments[arguments.length - 1];
    }

    static Type keyOf(Type map) {
        return ((ParameterizedType) map).getActualTypeArguments()[0];
    }

    static boolean isOptional(RecordComponent field) {
        return is(Optional.class, field.getGenericType());
    }

    /** The type of a field, or for an optional one the type of its value. */
    static Type presentTypeOf(RecordComponent field) {
        return isOptional(field) ? contentOf(field.getGenericType()) : field.getGenericType();
    }

    static @Nullable Object valueOf(RecordComponent field, Object record) {
        try {
            return field.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new TerraceException(
                    "cannot read " + field.getName() + " of "
                            + record.getClass().getName(),
                    e);
        }
    }

    /** The enum's constant or the map's key that is written as this text, or null if the type has none. */
    static @Nullable Object parse(String text, Type type) {
        if (type instanceof Class<?> named && named.isEnum()) {
            return Stream.of(named.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(text))
                    .findFirst()
                    .orElse(null);
        } else if (type.equals(String.class)) {
            return text;
        }
        try {
            Object number = type.equals(Long.class) ? (Object) Long.valueOf(text) : (Object) Integer.valueOf(text);
            return number.toString().equals(text) ? number : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }
}
