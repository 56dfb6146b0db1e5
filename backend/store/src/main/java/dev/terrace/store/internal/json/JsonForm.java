package dev.terrace.store.internal.json;

import java.util.function.Function;

/** Says that a value of {@code type} is written as a value of {@code storedType}, wherever it occurs in a document. */
public record JsonForm<T, S>(Class<T> type, Class<S> storedType, Function<T, S> toStored, Function<S, T> fromStored) {
    Object store(Object value) {
        return toStored.apply(type.cast(value));
    }

    Object restore(Object stored) {
        return fromStored.apply(storedType.cast(stored));
    }
}
