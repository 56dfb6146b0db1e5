package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One connection, which one thread at a time uses. Values are always bound, never written into the SQL. */
final class Database implements AutoCloseable {
    /** Reads the current row. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private static final int BUSY_TIMEOUT_MS = 5_000;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    Database(Path file, boolean mayCreate) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(BUSY_TIMEOUT_MS);
        config.setGetGeneratedKeys(false);
        if (!mayCreate) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        try {
            // As a URI, a path with a ? or a # in it stays a path.
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    Path file() {
        return file;
    }

    synchronized void execute(String sql, @Nullable Object... values) {
        try {
            bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    synchronized <T> List<T> query(String sql, Row<T> reader, Object... values) {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            List<T> result = new ArrayList<>();
            while (rows.next()) {
                result.add(reader.read(rows));
            }
            return result;
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    <T> @Nullable T queryOne(String sql, Row<T> reader, Object... values) {
        List<T> rows = query(sql, reader, values);
        return rows.isEmpty() ? null : rows.get(0);
    }

    long queryLong(String sql, Object... values) {
        Long value = queryOne(sql, row -> row.getLong(1), values);
        if (value == null) {
            throw new TerraceException(file + ": a row is missing for " + sql);
        }
        return value;
    }

    synchronized void transaction(Runnable work) {
        execute("BEGIN IMMEDIATE");
        try {
            work.run();
            execute("COMMIT");
        } catch (RuntimeException failure) {
            try {
                execute("ROLLBACK");
            } catch (TerraceException alreadyRolledBack) {
                // SQLite rolls back by itself after some failures, such as a full disk.
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private PreparedStatement bind(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    // The driver finalises a statement that failed, so it cannot be used again.
    private TerraceException failure(String sql, SQLException cause) {
        statements.remove(sql);
        return failure(cause);
    }

    private TerraceException failure(SQLException cause) {
        return new TerraceException(file + ": " + cause.getMessage(), cause);
    }
}
