package dev.terrace.server.internal.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Calls the handler for a value's case of a sealed type. Java 17 has no exhaustive switch over types, so this checks on
 * being built what a compiler would: that every case has exactly one handler.
 *
 * @param <C> what each handler is given beside the value
 */
final class SealedSwitch<T, C> {
    private final Map<Class<?>, BiConsumer<T, C>> handlers;

    private SealedSwitch(Map<Class<?>, BiConsumer<T, C>> handlers) {
        this.handlers = Map.copyOf(handlers);
    }

    void accept(T value, C context) {
        Objects.requireNonNull(handlers.get(value.getClass())).accept(value, context);
    }

    static final class Builder<T, C> {
        private final Class<T> type;
        private final Map<Class<?>, BiConsumer<T, C>> handlers = new HashMap<>();

        Builder(Class<T> type) {
            this.type = type;
        }

        <E extends T> Builder<T, C> on(Class<E> kind, BiConsumer<E, C> handler) {
            if (handlers.put(kind, (value, context) -> handler.accept(kind.cast(value), context)) != null) {
                throw new IllegalStateException(kind.getSimpleName() + " has two handlers");
            }
            return this;
        }

        Builder<T, C> ignore(Class<? extends T> kind) {
            return on(kind, (value, context) -> {});
        }

        SealedSwitch<T, C> build() {
            List<String> unhandled = casesOf(type)
                    .filter(kind -> !handlers.containsKey(kind))
                    .map(Class::getSimpleName)
                    .toList();
            if (!unhandled.isEmpty()) {
                throw new IllegalStateException(type.getSimpleName() + " has no handler for " + unhandled);
            }
            return new SealedSwitch<>(handlers);
        }

        private static Stream<Class<?>> casesOf(Class<?> type) {
            return type.isSealed()
                    ? Stream.of(type.getPermittedSubclasses()).flatMap(Builder::casesOf)
                    : Stream.of(type);
        }
    }
}
