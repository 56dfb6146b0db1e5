package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.StoreLimits;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteOpenMode;

/** One connection, which one thread at a time uses. */
final class SqliteDatabase implements Database, AutoCloseable {
    /** How a database is opened. It is never created. */
    enum Mode {
        WRITE,
        READ,
        /** As {@link #READ}, and leaves the log's index as it is. No connection of this process can write meanwhile. */
        READ_UNTOUCHED,
        /** Reads the main file alone, takes no locks, and makes no files. */
        WITHOUT_LOG
    }

    static final String DISK_FULL = "the disk is full";

    private static final int BUSY_TIMEOUT_MS = 5_000;

    /** A crowd under fog changes more pages in a commit than SQLite's default holds. It would write some twice. */
    private static final int WRITER_CACHE_KIB = 16 << 10;

    private static final Pattern CHANGES_ROWS = Pattern.compile("\\s*(INSERT|UPDATE|DELETE|REPLACE)\\b");

    private final String name;
    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private boolean stamping;
    private boolean inTransaction;
    private Runnable afterClose = () -> {};

    SqliteDatabase(DatabaseFiles files, Mode mode) {
        name = files.name();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(mode == Mode.WRITE ? StoreLimits.WRITE_WAIT_SECONDS * 1000 : BUSY_TIMEOUT_MS);
        config.setGetGeneratedKeys(false);
        config.setReadOnly(mode != Mode.WRITE);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        if (mode == Mode.WRITE) {
            config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
            config.enforceForeignKeys(true);
            config.setCacheSize(-WRITER_CACHE_KIB);
        }
        String parameters = switch (mode) {
            case WRITE, READ -> "";
            case READ_UNTOUCHED -> Files.exists(files.index()) ? "?readonly_shm=1" : "";
            case WITHOUT_LOG -> "?immutable=1";
        };
        try {
            // As a URI, a path with a ? or a # in it stays a path.
            connection = (SQLiteConnection)
                    config.createConnection("jdbc:sqlite:" + files.database().toUri() + parameters);
        } catch (SQLException e) {
            throw Files.exists(files.database()) && !Files.isReadable(files.database())
                    ? new TerraceException(name + ": permission denied; only its owner may read it", e)
                    : failure(e);
        }
        // On macOS, a plain fsync leaves the data in the drive's cache.
        execute("PRAGMA fullfsync = ON");
        execute("PRAGMA checkpoint_fullfsync = ON");
    }

    static boolean changesRows(String sql) {
        return CHANGES_ROWS.matcher(sql).lookingAt();
    }

    /** Whether a statement failed for lack of room, in the database or in the index of its log. */
    static boolean isDiskFull(@Nullable Throwable cause) {
        return cause instanceof SQLiteException failure
                && (failure.getResultCode() == SQLiteErrorCode.SQLITE_FULL
                        || failure.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_SHMSIZE);
    }

    /** Returns this connection once {@code steps} have run on it, or closes it if they fail. */
    SqliteDatabase preparedBy(Consumer<SqliteDatabase> steps) {
        try {
            steps.accept(this);
            return this;
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** From now on, every change renews the {@link WriteStamp}. */
    synchronized void stampEachTransaction() {
        stamping = true;
    }

    synchronized void afterClose(Runnable action) {
        afterClose = action;
    }

    /** Copies all pages, as of one commit, into an empty database. */
    synchronized void copyPagesTo(Path target) {
        int allInOneStep = -1;
        int waitMs = 100;
        try {
            int result = connection
                    .getDatabase()
                    .backup(
                            "main",
                            target.toAbsolutePath().toString(),
                            null,
                            waitMs,
                            BUSY_TIMEOUT_MS / waitMs,
                            allInOneStep);
            if (result != SQLiteErrorCode.SQLITE_OK.code) {
                throw new TerraceException(name + ": it cannot be copied to " + target.getParent() + ": "
                        + (result == SQLiteErrorCode.SQLITE_FULL.code
                                ? DISK_FULL
                                : SQLiteErrorCode.getErrorCode(result)));
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public synchronized void execute(String sql, @Nullable Object... values) {
        if (needsStamp(sql)) {
            transaction(within -> within.execute(sql, values));
            return;
        }
        try {
            bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    @Override
    public synchronized void scan(String sql, Visitor visitor, Object... values) {
        if (needsStamp(sql)) {
            transaction(within -> within.scan(sql, visitor, values));
            return;
        }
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
        inTransaction = true;
        try {
            work.accept(this);
            if (stamping) {
                execute(WriteStamp.RENEW);
            }
            execute("COMMIT");
        } catch (RuntimeException | Error failure) {
            try {
                execute("ROLLBACK");
            } catch (TerraceException alreadyRolledBack) {
                // SQLite rolls back by itself after some failures, such as a full disk.
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        } finally {
            inTransaction = false;
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            afterClose.run();
        }
    }

    private boolean needsStamp(String sql) {
        return stamping && !inTransaction && changesRows(sql);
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
        return new TerraceException(name + ": " + (isDiskFull(cause) ? DISK_FULL : cause.getMessage()), cause);
    }
}
