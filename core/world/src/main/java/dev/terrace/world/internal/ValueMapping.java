package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a game's values into properties, which can be stored and sent, and back. */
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

    /**
     * Lua cannot tell an empty list from an empty group, so an empty list that has passed through a script comes back
     * as this.
     */
    private static final Property EMPTY_TABLE = new Property.Group("", Map.of());

    private ValueMapping() {}

    /** Throws a {@link TerraceException} for a type whose values cannot be mapped. */
    public static void check(Class<?> type) {
        if (type.isPrimitive()) {
            throw new TerraceException("use a class such as Integer.class, not " + type + ".class");
        }
        check(type, Set.of());
    }

    private static void check(Type type, Set<Type> enclosing) {
        if (type instanceof ParameterizedType list && list.getRawType().equals(List.class)) {
            check(list.getActualTypeArguments()[0], enclosing);
        } else if (type instanceof Class<?> record && record.isRecord() && Modifier.isPublic(record.getModifiers())) {
            Set<Type> within = new HashSet<>(enclosing);
            if (!within.add(type)) {
                throw new TerraceException(type.getTypeName() + " holds itself, and so has no bounded depth");
            }
            Stream.of(record.getRecordComponents()).forEach(component -> check(component.getGenericType(), within));
        } else if (!SIMPLE_TYPES.contains(type) && !(type instanceof Class<?> named && named.isEnum())) {
            throw new TerraceException(
                    type.getTypeName() + " is not text, a flag, a number, an enum, a public record or a list in one");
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
        } else if (value instanceof Record record) {
            return new Property.Group("", membersOf(record, what));
        }
        return new Property.Text(value instanceof Enum<?> constant ? constant.name() : (String) value);
    }

    /**
     * Converts a property to a value. Throws a {@link TerraceException} that names {@code what} if it does not fit the
     * type.
     */
    public static <T> T read(Property property, Class<T> type, String what) {
        return type.cast(readAs(property, type, what));
    }

    private static Object readAs(Property property, Type type, String what) {
        if (type.equals(Property.class)) {
            return property;
        } else if (type instanceof ParameterizedType list && property instanceof Property.Items items) {
            return items.values().stream()
                    .map(item -> readAs(item, list.getActualTypeArguments()[0], what))
                    .toList();
        } else if (type instanceof ParameterizedType && property.equals(EMPTY_TABLE)) {
            return List.of();
        } else if (type instanceof Class<?> record && record.isRecord() && property instanceof Property.Group group) {
            return recordOf(record, group.members(), what);
        } else if (type instanceof Class<?> named && named.isEnum() && property instanceof Property.Text text) {
            return Stream.of(named.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(text.value()))
                    .findFirst()
                    .orElseThrow(() -> misfit(what, type));
        }
        return simpleOf(property, type, what);
    }

    private static Object simpleOf(Property property, Type type, String what) {
        boolean wantsReal = type.equals(Double.class) || type.equals(double.class);
        if (property instanceof Property.Text text && type.equals(String.class)) {
            return text.value();
        } else if (property instanceof Property.Flag flag
                && (type.equals(Boolean.class) || type.equals(boolean.class))) {
            return flag.value();
        } else if (property instanceof Property.Real real && wantsReal && Double.isFinite(real.value())) {
            return real.value();
        } else if (property instanceof Property.Whole whole) {
            if (wantsReal) {
                return (double) whole.value();
            } else if (type.equals(Long.class) || type.equals(long.class)) {
                return whole.value();
            } else if (type.equals(Integer.class) || type.equals(int.class)) {
                return WorldLimits.checkRange(what, whole.value(), Integer.MIN_VALUE, Integer.MAX_VALUE);
            }
        }
        throw misfit(what, type);
    }

    private static Map<String, Property> membersOf(Record record, String what) {
        Map<String, Property> members = new HashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                members.put(
                        component.getName(),
                        write(component.getAccessor().invoke(record), what + "." + component.getName()));
            } catch (ReflectiveOperationException e) {
                throw new TerraceException(
                        "cannot read " + component.getName() + " of "
                                + record.getClass().getName(),
                        e);
            }
        }
        return members;
    }

    private static Object recordOf(Class<?> type, Map<String, Property> members, String what) {
        RecordComponent[] components = type.getRecordComponents();
        Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            String name = components[i].getName();
            Property member = members.get(name);
            if (member == null) {
                throw new TerraceException(what + " lacks " + name);
            }
            values[i] = readAs(member, components[i].getGenericType(), what + "." + name);
        }
        try {
            return type.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (InvocationTargetException e) {
            throw new TerraceException(what + " was refused: " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new TerraceException("cannot make a " + type.getName(), e);
        }
    }

    private static TerraceException misfit(String what, Type type) {
        return new TerraceException(what + " is not a " + type.getTypeName());
    }
}
