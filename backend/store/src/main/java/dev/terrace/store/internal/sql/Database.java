package dev.terrace.store.internal.sql;

import dev.terrace.world.TerraceException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs SQL. Values are always bound, never written into it. A failure is a {@link TerraceException}. */
public interface Database {
    /** Reads the current row. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Is given each row in turn. */
    interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    /** What messages call it. */
    String name();

    void execute(String sql, @Nullable Object... values);

    /** Goes through a result that need not fit in memory. */
    void scan(String sql, Visitor visitor, Object... values);

    /** Does all of the work or none. It must use only the database that it is given. */
    void transaction(Consumer<Database> work);

    default <T> T inTransaction(Function<Database, T> work) {
        List<T> result = new ArrayList<>();
        transaction(within -> result.add(work.apply(within)));
        return result.get(0);
    }

    default <T> List<T> query(String sql, Row<T> reader, Object... values) {
        List<T> result = new ArrayList<>();
        scan(sql, row -> result.add(reader.read(row)), values);
        return result;
    }

    default <T> @Nullable T queryOne(String sql, Row<T> reader, Object... values) {
        List<T> rows = query(sql, reader, values);
        return rows.isEmpty() ? null : rows.get(0);
    }

    /** Runs an insert, update or delete, and returns whether it met any row. */
    default boolean tryToChange(String sql, Object... values) {
        return !query(sql + " RETURNING 1", row -> row.getInt(1), values).isEmpty();
    }

    default long queryLong(String sql, Object... values) {
        Long value = queryOne(sql, row -> row.getLong(1), values);
        if (value == null) {
            throw new TerraceException(name() + ": a row is missing for " + sql);
        }
        return value;
    }
}
