package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** Keeps a second writer out of a world. The system frees it when its process ends, however that happens. */
final class WriterLock implements AutoCloseable {
    private final Path file;
    private final Connection holder;

    private WriterLock(Path file, Connection holder) {
        this.file = file;
        this.holder = holder;
    }

    /** The right to commit. */
    static WriterLock forWorld(Path folder) {
        return orRefuse(tryForWorld(folder), folder + ": another Terrace has this world open; stop it first");
    }

    static @Nullable WriterLock tryForWorld(Path folder) {
        return tryToTake(folder.resolve("world.lock"));
    }

    /** The right to stage a map. */
    static WriterLock forImport(Path folder) {
        return orRefuse(
                tryToTake(folder.resolve("import.lock")), folder + ": another import into this world is running");
    }

    @Override
    public void close() {
        try {
            holder.close();
        } catch (SQLException e) {
            throw new TerraceException(file + ": " + e.getMessage(), e);
        }
    }

    // SQLite's lock on an empty file, as a FileLock is lost when the same process merely tries for it again.
    private static @Nullable WriterLock tryToTake(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(0);
        config.setJournalMode(SQLiteConfig.JournalMode.OFF);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        try {
            Connection connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            try {
                connection.setAutoCommit(false);
                return new WriterLock(file, connection);
            } catch (SQLException e) {
                connection.close();
                throw e;
            }
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code) {
                return null;
            }
            throw new TerraceException(file + ": " + e.getMessage(), e);
        }
    }

    private static WriterLock orRefuse(@Nullable WriterLock lock, String refusal) {
        if (lock == null) {
            throw new TerraceException(refusal);
        }
        return lock;
    }
}
