package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One connection, which one thread at a time uses. */
final class SqliteDatabase implements Database, AutoCloseable {
    private static final int BUSY_TIMEOUT_MS = 5_000;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    SqliteDatabase(Path file, boolean mayCreate) {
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

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public synchronized void execute(String sql, @Nullable Object... values) {
        try {
            bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    @Override
    public synchronized void scan(String sql, Visitor visitor, Object... values) {
        try (ResultSet rows = bind(sql, values).executeQuery()) {
            while (rows.next()) {
                visitor.visit(rows);
            }
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    @Override
    public synchronized void transaction(Consumer<Database> work) {
        execute("BEGIN IMMEDIATE");
        try {
            work.accept(this);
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
