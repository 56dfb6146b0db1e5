package dev.terrace.store.internal.stored;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts the members of a record that are optional, or that hold many values. */
final class Conversions {
    private Conversions() {}

    static <A, B> @Nullable B optional(@Nullable A value, Function<A, B> conversion) {
        return value == null ? null : conversion.apply(value);
    }

    static <A, B> List<B> each(Collection<A> values, Function<A, B> conversion) {
        return values.stream().map(conversion).toList();
    }

    /** Keeps the order of the keys. */
    static <A, B> Map<String, B> eachValue(Map<String, A> values, Function<A, B> conversion) {
        Map<String, B> converted = new LinkedHashMap<>();
        values.forEach((key, value) -> converted.put(key, conversion.apply(value)));
        return converted;
    }

    static IllegalArgumentException noStoredForm(Object value) {
        return new IllegalArgumentException(value.getClass().getName() + " has no stored form");
    }
}
