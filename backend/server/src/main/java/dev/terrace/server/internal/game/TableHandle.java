package dev.terrace.server.internal.game;

import dev.terrace.server.game.WorldTable;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.SavedValues;
import dev.terrace.store.internal.RowChange;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ValueMapping;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A table as the game sees it, with values of one type. */
record TableHandle<T>(String name, Class<T> type, TableAccess access) implements WorldTable<T> {
    private static final Set<Class<?>> FRACTIONAL_TYPES = Set.of(Double.class, Property.class);
    private static final Set<Class<?>> WHOLE_TYPES = Set.of(Integer.class, Long.class);

    TableHandle {
        SavedValues.checkName("a table's name", name);
        ValueMapping.check(type);
    }

    @Override
    public void set(String key, T value) {
        change(key, new RowChange.Put(SavedValues.of(value)));
    }

    @Override
    public void remove(String key) {
        change(key, new RowChange.Put(null));
    }

    @Override
    public void add(String key, long amount) {
        checkHoldsNumbers(true);
        change(key, new RowChange.Add(new Property.Whole(amount)));
    }

    @Override
    public void add(String key, double amount) {
        checkHoldsNumbers(false);
        change(key, new RowChange.Add(ValueMapping.write(amount, "the amount")));
    }

    @Override
    public void get(String key, Consumer<Optional<T>> then, Runnable otherwise) {
        access.read(
                name,
                checkKey(key),
                (store, pending) -> Optional.ofNullable(store.row(name, key, pending)),
                row -> then.accept(row.map(value -> valueOf(key, value))),
                otherwise);
    }

    @Override
    public void top(int count, Consumer<List<Row<T>>> then, Runnable otherwise) {
        WorldLimits.checkRange("the number of rows", count, 1, ServerLimits.MAX_TOP_ROWS);
        access.read(
                name,
                null,
                (store, pending) -> store.topRows(name, count, pending),
                rows -> then.accept(rows.stream()
                        .map(row -> new Row<>(row.getKey(), valueOf(row.getKey(), row.getValue())))
                        .toList()),
                otherwise);
    }

    @Override
    public String toString() {
        return name;
    }

    private void change(String key, RowChange change) {
        access.change(name, checkKey(key), change);
    }

    private void checkHoldsNumbers(boolean wholeWillDo) {
        if (!FRACTIONAL_TYPES.contains(type) && !(wholeWillDo && WHOLE_TYPES.contains(type))) {
            throw new TerraceException("table " + name + " holds values of " + type.getSimpleName() + ", to which "
                    + (wholeWillDo ? "a number" : "a fraction") + " cannot be added");
        }
    }

    private T valueOf(String key, Property value) {
        return ValueMapping.read(value, type, "row " + key + " of table " + name);
    }

    private static String checkKey(String key) {
        return SavedValues.checkName("a row's key", key);
    }
}
