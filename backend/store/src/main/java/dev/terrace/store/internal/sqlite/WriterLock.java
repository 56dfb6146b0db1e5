package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** Keeps a second writer out of a world. The system frees it when its process ends, however that happens. */
public final class WriterLock implements AutoCloseable {
    public static final String WORLD_FILE = "world.lock";
    public static final String IMPORT_FILE = "import.lock";

    private final Path file;
    private final Connection holder;

    private WriterLock(Path file, Connection holder) {
        this.file = file;
        this.holder = holder;
    }

    /** Takes the lock that a server holds, without which nobody may commit. */
    static WriterLock forWorld(Path folder) {
        return orRefuse(tryForWorld(folder), folder + ": another Terrace has this world open; stop it first");
    }

    static @Nullable WriterLock tryForWorld(Path folder) {
        return tryToTake(folder.resolve(WORLD_FILE));
    }

    /** Takes the lock that an import holds while it stages a map. */
    static WriterLock forImport(Path folder) {
        return orRefuse(tryToTake(folder.resolve(IMPORT_FILE)), folder + ": another import into this world is running");
    }

    /** Does work with every server and import kept out. {@code held} are the locks that the caller has already. */
    public static void withAll(Path folder, List<WriterLock> held, String refusal, Runnable work) {
        try (WriterLock unusedWorld = unlessHeld(folder.resolve(WORLD_FILE), held, refusal);
                WriterLock unusedImport = unlessHeld(folder.resolve(IMPORT_FILE), held, refusal)) {
            work.run();
        }
    }

    private static @Nullable WriterLock unlessHeld(Path file, List<WriterLock> held, String refusal) {
        return held.stream().anyMatch(lock -> lock.file.equals(file)) ? null : orRefuse(tryToTake(file), refusal);
    }

    @Override
    public void close() {
        try {
            holder.close();
        } catch (SQLException e) {
            throw new TerraceException(file + ": " + e.getMessage(), e);
        }
    }

    /**
     * Returns null if someone else has the lock. It is SQLite's lock on an empty file, and not a {@code FileLock}, which
     * on POSIX systems is lost as soon as the same process opens and closes the file again.
     */
    private static @Nullable WriterLock tryToTake(Path file) {
        // SQLite would open such a file read-only, and then not lock it.
        if (!Files.isWritable(Files.exists(file) ? file : file.toAbsolutePath().resolveSibling(""))) {
            throw new TerraceException(file + ": it or its folder is read-only, or belongs to another user");
        }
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
