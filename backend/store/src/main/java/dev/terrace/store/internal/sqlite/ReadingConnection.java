package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.sql.Database;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The connection of a world that was opened to be read. Accounts can be changed through it all the same, so the first
 * write opens the world to write, with all that this entails, and later reads go there too.
 */
final class ReadingConnection implements Database, AutoCloseable {
    private final Path folder;
    private SqliteDatabase connection;
    private boolean writable;

    ReadingConnection(Path folder) {
        this.folder = folder;
        connection = ReadAccess.open(folder);
    }

    @Override
    public synchronized String name() {
        return connection.name();
    }

    @Override
    public synchronized void execute(String sql, @Nullable Object... values) {
        writer().execute(sql, values);
    }

    @Override
    public synchronized void scan(String sql, Visitor visitor, Object... values) {
        (SqliteDatabase.changesRows(sql) ? writer() : connection).scan(sql, visitor, values);
    }

    @Override
    public synchronized void transaction(Consumer<Database> work) {
        writer().transaction(work);
    }

    @Override
    public synchronized void close() {
        connection.close();
    }

    private SqliteDatabase writer() {
        if (!writable) {
            SqliteDatabase reader = connection;
            connection = WriteAccess.open(folder);
            writable = true;
            reader.close();
        }
        return connection;
    }
}
