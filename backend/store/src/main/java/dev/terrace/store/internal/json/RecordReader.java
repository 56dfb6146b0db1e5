package dev.terrace.store.internal.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link RecordWriter} wrote. A member that is missing reads as null, zero or false, and one that the record
 * does not have is a fault. As an {@code Object}, a value is read into maps, lists, strings, numbers and booleans.
 */
public record RecordReader(JsonTypes types, JsonParser in) {
    /** Reads the next value. Throws a {@link JsonParseException} that says why, if that is no valid one of the type. */
    public <T> T read(Class<T> type) throws IOException {
        Object value = in.nextToken() == null ? null : value(type);
        if (value == null) {
            throw new JsonParseException(in, "it is empty");
        }
        return type.cast(value);
    }

    /** Like all that follow, it starts on the value's first token and ends on its last. */
    private @Nullable Object value(Type type) throws IOException {
        if (in.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        return type instanceof ParameterizedType generic ? container(generic) : instanceOf((Class<?>) type);
    }

    private Object container(ParameterizedType type) throws IOException {
        Type[] arguments = type.getActualTypeArguments();
        if (type.getRawType().equals(Map.class)) {
            return map((Class<?>) arguments[0], arguments[1]);
        }
        List<@Nullable Object> values = list(arguments[0]);
        return type.getRawType().equals(Set.class) ? new LinkedHashSet<>(values) : values;
    }

    private Object instanceOf(Class<?> type) throws IOException {
        if (type == int.class || type == Integer.class) {
            expectWholeNumber();
            return in.getIntValue();
        }
        if (type == long.class || type == Long.class) {
            expectWholeNumber();
            return in.getLongValue();
        }
        if (type == double.class || type == Double.class) {
            return Double.parseDouble(fraction());
        }
        if (type == float.class || type == Float.class) {
            return Float.parseFloat(fraction());
        }
        if (type == boolean.class || type == Boolean.class) {
            expect(in.currentToken().isBoolean(), "true or false");
            return in.getBooleanValue();
        }
        if (type == String.class) {
            return text();
        }
        if (type.isEnum()) {
            return constant(type, text());
        }
        if (type.isArray()) {
            return type == byte[].class ? in.getBinaryValue() : array(type.getComponentType());
        }
        if (type == Object.class) {
            return plain();
        }
        JsonForm<?, ?> form = types.formOf(type);
        return form != null ? restored(form) : record(type);
    }

    private Object plain() throws IOException {
        return switch (in.currentToken()) {
            case START_OBJECT -> map(String.class, Object.class);
            case START_ARRAY -> list(Object.class);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> in.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            default -> text();
        };
    }

    private String text() throws IOException {
        expect(in.hasToken(JsonToken.VALUE_STRING), "text");
        return in.getText();
    }

    /** JSON's numbers are all finite, so the others are in quotes. */
    private String fraction() throws IOException {
        String text = in.getText();
        expect(in.currentToken().isNumeric() || text.matches("NaN|-?Infinity"), "a number");
        return text;
    }

    private Object constant(Class<?> type, String name) throws IOException {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw unknown(type, name);
    }

    private List<@Nullable Object> list(Type elementType) throws IOException {
        expect(in.hasToken(JsonToken.START_ARRAY), "a list");
        List<@Nullable Object> values = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            values.add(value(elementType));
        }
        return values;
    }

    private Object array(Class<?> elementType) throws IOException {
        List<@Nullable Object> values = list(elementType);
        Object array = Array.newInstance(elementType, values.size());
        for (int i = 0; i < values.size(); i++) {
            Array.set(array, i, orZero(values.get(i), elementType));
        }
        return array;
    }

    private Object map(Class<?> keyType, Type valueType) throws IOException {
        expect(in.hasToken(JsonToken.START_OBJECT), "a map");
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        for (String name; (name = in.nextFieldName()) != null; ) {
            in.nextToken();
            map.put(key(keyType, name), value(valueType));
        }
        return map;
    }

    private Object key(Class<?> type, String name) throws IOException {
        if (type == String.class) {
            return JsonKeys.keyOf(name);
        }
        try {
            return type == Integer.class ? Integer.valueOf(name) : constant(type, name);
        } catch (NumberFormatException e) {
            throw new JsonParseException(in, "the key " + name + " is not a whole number", e);
        }
    }

    private Object restored(JsonForm<?, ?> form) throws IOException {
        Object stored = instanceOf(form.storedType());
        try {
            return form.restore(stored);
        } catch (RuntimeException e) {
            throw invalid(e);
        }
    }

    private Object record(Class<?> declared) throws IOException {
        expect(in.hasToken(JsonToken.START_OBJECT), "a record");
        return types.isTagged(declared) ? taggedRecord(declared) : members(declared);
    }

    private Object taggedRecord(Class<?> declared) throws IOException {
        return JsonTypes.TAG.equals(in.nextFieldName()) ? members(taggedCase(declared)) : recordWithLateTag(declared);
    }

    /** JSON's members have no order, so another program may have moved the tag. The others then wait in a buffer. */
    private Object recordWithLateTag(Class<?> declared) throws IOException {
        TokenBuffer others = new TokenBuffer(in);
        others.writeStartObject();
        Class<?> found = null;
        for (; in.hasToken(JsonToken.FIELD_NAME); in.nextToken()) {
            if (JsonTypes.TAG.equals(in.currentName())) {
                found = taggedCase(declared);
            } else {
                others.copyCurrentStructure(in);
            }
        }
        others.writeEndObject();
        if (found == null) {
            throw new JsonParseException(in, "a " + declared.getSimpleName() + " does not name its kind");
        }
        return new RecordReader(types, others.asParserOnFirstToken()).members(found);
    }

    /** Reads the members that are left of an object. */
    private Object members(Class<?> type) throws IOException {
        JsonTypes.RecordClass record = types.recordOf(type);
        List<JsonTypes.Component> components = record.components();
        @Nullable Object[] values = new Object[components.size()];
        for (String name; (name = in.nextFieldName()) != null; ) {
            int index = record.indexOf(name);
            if (index < 0) {
                throw new JsonParseException(in, "it has the unknown member " + name);
            }
            in.nextToken();
            values[index] = value(components.get(index).type());
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = orZero(values[i], components.get(i).type());
        }
        try {
            return record.constructor().newInstance(values);
        } catch (InvocationTargetException e) {
            if (e.getTargetException() instanceof Error error) {
                // To run out of memory is no sign of damage.
                throw error;
            }
            throw invalid(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(record.constructor() + " cannot be called", e);
        }
    }

    private Class<?> taggedCase(Class<?> type) throws IOException {
        in.nextToken();
        Class<?> found = types.caseOf(type, text());
        if (found == null) {
            throw unknown(type, text());
        }
        return found;
    }

    private static @Nullable Object orZero(@Nullable Object value, Type type) {
        // A new array holds the zero of its type.
        return value == null && type instanceof Class<?> plain && plain.isPrimitive()
                ? Array.get(Array.newInstance(plain, 1), 0)
                : value;
    }

    /** JSON has one kind of number, so another program may have written 3 as 3.0. */
    private void expectWholeNumber() throws IOException {
        expect(
                in.hasToken(JsonToken.VALUE_NUMBER_INT)
                        || (in.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && in.getDoubleValue() % 1 == 0),
                "a whole number");
    }

    private void expect(boolean fits, String kind) throws IOException {
        if (!fits) {
            throw new JsonParseException(
                    in, Objects.requireNonNullElse(in.currentName(), "a value") + " is not " + kind);
        }
    }

    private JsonParseException unknown(Class<?> type, String name) {
        return new JsonParseException(in, name + " is no kind of " + type.getSimpleName());
    }

    private JsonParseException invalid(Throwable cause) {
        return new JsonParseException(
                in, cause instanceof NullPointerException ? "a member is missing" : cause.getMessage(), cause);
    }
}
