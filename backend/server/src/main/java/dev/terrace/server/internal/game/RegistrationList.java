package dev.terrace.server.internal.game;

import dev.terrace.server.game.Registration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game has registered, in order. It may change while it is gone through; what was cancelled is then skipped. */
final class RegistrationList<T> {
    private static final class Entry<T> {
        final T value;
        boolean cancelled;

        Entry(T value) {
            this.value = value;
        }
    }

    private List<Entry<T>> entries = List.of();

    Registration add(T value) {
        Entry<T> entry = new Entry<>(value);
        entries = Stream.concat(entries.stream(), Stream.of(entry)).toList();
        return () -> {
            entry.cancelled = true;
            entries = entries.stream().filter(each -> !each.cancelled).toList();
        };
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** The first that passes the test, or null. */
    @Nullable
    T find(Predicate<T> test) {
        for (Entry<T> entry : entries) {
            if (!entry.cancelled && test.test(entry.value)) {
                return entry.value;
            }
        }
        return null;
    }

    void forEach(Consumer<T> action) {
        for (Entry<T> entry : entries) {
            if (!entry.cancelled) {
                action.accept(entry.value);
            }
        }
    }
}
