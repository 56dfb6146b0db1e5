package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * Refuses a database that lies beside another one's write-ahead log, as after a backup was copied over a crashed world.
 * SQLite would replay the log, and so mix pages of the two. The check changes neither file.
 */
final class LogCheck {
    /** The database file as it is without its log. A component is null if it cannot be read. */
    private record MainFile(
            @Nullable String stamp,
            @Nullable Long pageCount,
            @Nullable Long schemaVersion) {}

    private LogCheck() {}

    static void run(DatabaseFiles files) {
        if (!Files.exists(files.log())) {
            return;
        }
        MainFile main = readMainFile(files);
        WriteAheadLog log = WriteAheadLog.read(files.log());
        if (log == null || belongsTo(log, main, files)) {
            return;
        }
        // A running server may have checkpointed between the two reads. It has made this check itself.
        if (main.equals(readMainFile(files)) && log.equals(WriteAheadLog.read(files.log()))) {
            throw new TerraceException(files.name() + ": it was replaced or damaged after a crash, and world.db-wal, "
                    + "the log from that crash, would corrupt it; run terrace restore with --from BACKUP, "
                    + "or move world.db-wal away to use this world.db as it is");
        }
    }

    private static boolean belongsTo(WriteAheadLog log, MainFile main, DatabaseFiles files) {
        if (log.stamps().isEmpty()
                || (main.stamp() == null && log.stamps().get(0).isFirst())) {
            return fitsWithoutStamps(log, main) && !replayDoesDamage(files);
        }
        // The file has the stamp from before the log, or that of a transaction which a checkpoint has copied into it.
        return log.stamps().stream()
                .anyMatch(stamp ->
                        stamp.previous().equals(main.stamp()) || stamp.latest().equals(main.stamp()));
    }

    /** A log of format 1 or of another program has no stamps, so it is refused only where it is certain not to fit. */
    private static boolean fitsWithoutStamps(WriteAheadLog log, MainFile main) {
        if (main.pageCount() == null || main.schemaVersion() == null) {
            return true;
        }
        // The first page of a database holds its size and the version of its schema. If the log lacks that page, the
        // size cannot have changed. If it has the page, its version cannot be lower than the file's. That catches a
        // backup, since VACUUM INTO gives the copy a version that is one above the original's.
        return log.schemaVersion() == null
                ? main.pageCount() == log.pageCount()
                : main.pageCount() > 0 && main.schemaVersion() <= log.schemaVersion();
    }

    private static boolean replayDoesDamage(DatabaseFiles files) {
        return !isSound(files, SqliteDatabase.Mode.READ_UNTOUCHED) && isSound(files, SqliteDatabase.Mode.WITHOUT_LOG);
    }

    private static boolean isSound(DatabaseFiles files, SqliteDatabase.Mode mode) {
        try (SqliteDatabase database = new SqliteDatabase(files, mode)) {
            return "ok".equals(database.queryOne("PRAGMA integrity_check(1)", row -> row.getString(1)));
        } catch (TerraceException failure) {
            rethrowUnlessContentIsAtFault(failure);
            return false;
        }
    }

    private static MainFile readMainFile(DatabaseFiles files) {
        try (SqliteDatabase database = new SqliteDatabase(files, SqliteDatabase.Mode.WITHOUT_LOG)) {
            // A checkpoint that was cut short leaves the file shorter than its header says, which this tolerates.
            database.execute("PRAGMA writable_schema = ON");
            return new MainFile(
                    ifReadable(() -> WriteStamp.latestIn(database)),
                    ifReadable(() -> database.queryLong("PRAGMA page_count")),
                    ifReadable(() -> database.queryLong("PRAGMA schema_version")));
        } catch (TerraceException failure) {
            rethrowUnlessContentIsAtFault(failure);
            return new MainFile(null, null, null);
        }
    }

    private static <T> @Nullable T ifReadable(Supplier<@Nullable T> read) {
        try {
            return read.get();
        } catch (TerraceException failure) {
            rethrowUnlessContentIsAtFault(failure);
            return null;
        }
    }

    /** A file that may not be opened, or a failing disk, says nothing about whose log it is. */
    private static void rethrowUnlessContentIsAtFault(TerraceException failure) {
        if (!(failure.getCause() instanceof SQLException cause
                && Stream.of(
                                SQLiteErrorCode.SQLITE_ERROR,
                                SQLiteErrorCode.SQLITE_CORRUPT,
                                SQLiteErrorCode.SQLITE_NOTADB)
                        .anyMatch(code -> code.code == cause.getErrorCode()))) {
            throw failure;
        }
    }
}
