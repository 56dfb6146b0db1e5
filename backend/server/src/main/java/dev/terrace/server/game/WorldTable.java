package dev.terrace.server.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A saved table of the whole world, with any number of rows. A change is committed with its tick. A read never makes the
 * tick wait: its answer comes in a later tick, in the order of the calls, and shows every change that was made before the
 * call. Terrace implements this, and may add to it.
 *
 * <p>Each method throws a {@code TerraceException} for a key or a value beyond the limits in docs/limits.md, and a read
 * does so if too many are waiting.
 */
public interface WorldTable<T> {
    /** One row of a table. */
    record Row<T>(String key, T value) {}

    String name();

    void set(String key, T value);

    void remove(String key);

    /**
     * Adds to the number in a row, or to 0 if there is no row. Nothing is lost when several maps add at once. A row that
     * holds no number stays as it is, and that is logged.
     */
    void add(String key, long amount);

    /** The same for a table of {@code Double} or of {@code Property}. */
    void add(String key, double amount);

    /** Reads a row, which is empty if there is none. If it cannot be read, that is logged and {@code then} does not run. */
    default void get(String key, Consumer<Optional<T>> then) {
        get(key, then, () -> {});
    }

    /** The same, but runs {@code otherwise} if it cannot be read. */
    void get(String key, Consumer<Optional<T>> then, Runnable otherwise);

    /** Reads the rows with the highest numbers, highest first, and equal ones in the order of their keys. */
    default void top(int count, Consumer<List<Row<T>>> then) {
        top(count, then, () -> {});
    }

    /** The same, but runs {@code otherwise} if they cannot be read. */
    void top(int count, Consumer<List<Row<T>>> then, Runnable otherwise);
}
