package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A connection that is borrowed from the pool. Consecutive uses of one statement are sent as a batch, or each row would
 * cost a round trip.
 */
final class BatchingConnection implements Database {
    private static final int ROWS_AT_ONCE = 512;

    private final String name;
    private final Connection connection;
    private final List<@Nullable Object[]> batch = new ArrayList<>();
    private String batchSql = "";

    BatchingConnection(String name, Connection connection) {
        this.name = name;
        this.connection = connection;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void execute(String sql, @Nullable Object... values) {
        if (!sql.equals(batchSql) || batch.size() == ROWS_AT_ONCE) {
            flush();
        }
        batchSql = sql;
        batch.add(values);
    }

    @Override
    public void scan(String sql, Visitor visitor, Object... values) {
        flush();
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setFetchSize(ROWS_AT_ONCE);
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    visitor.visit(rows);
                }
            }
        } catch (SQLException e) {
            throw failure(name, e);
        }
    }

    /** The connection is in a transaction already, so the work joins that one. */
    @Override
    public void transaction(Consumer<Database> work) {
        work.accept(this);
    }

    void flush() {
        if (batch.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(batchSql)) {
            for (@Nullable Object[] values : batch) {
                bind(statement, values);
                statement.addBatch();
            }
            statement.executeBatch();
            batch.clear();
        } catch (SQLException e) {
            throw failure(name, e);
        }
    }

    static TerraceException failure(String name, SQLException cause) {
        SQLException specific = Objects.requireNonNullElse(cause.getNextException(), cause);
        String message = name + ": " + PlainText.of(String.valueOf(specific.getMessage()));
        return TransientDatabaseException.isTransient(specific)
                ? new TransientDatabaseException(message, cause)
                : new TerraceException(message, cause);
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }
}
