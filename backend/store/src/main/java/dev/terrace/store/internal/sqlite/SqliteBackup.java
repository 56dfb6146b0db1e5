package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Copies a database as of one commit, while others go on writing to it. The copy keeps the format of the original, so
 * that a backup from before an upgrade still opens in the older release.
 */
public final class SqliteBackup {
    private SqliteBackup() {}

    /** Makes a compact copy. */
    public static void copy(Path fromFolder, Path toFolder) throws IOException {
        DatabaseFiles copy = DatabaseFiles.of(toFolder);
        try (SqliteDatabase source = ReadAccess.openUnmigrated(fromFolder)) {
            copy.createEmpty();
            try {
                source.execute("VACUUM INTO ?", copy.database().toAbsolutePath().toString());
            } catch (TerraceException failure) {
                // This statement writes only to the copy, so it is the copy's disk that is full.
                throw SqliteDatabase.isDiskFull(failure.getCause())
                        ? new TerraceException(
                                source.name() + ": it cannot be copied, as the disk of the copy is full", failure)
                        : failure;
            }
        }
        finish(copy);
    }

    /** Makes a copy of the same pages, in which a check finds any damage that the original has. */
    public static void copyExactly(Path fromFolder, Path toFolder) {
        DatabaseFiles original = DatabaseFiles.of(fromFolder);
        DatabaseFiles copy = original.copyIn(toFolder);
        ReadAccess.copy(original, copy);
        finish(copy);
    }

    private static void finish(DatabaseFiles files) {
        try (SqliteDatabase copy = new SqliteDatabase(files, SqliteDatabase.Mode.WRITE)) {
            boolean current = !SqliteSchema.CURRENT.needsMigration(copy);
            SqliteSchema.useWriteAheadLog(copy);
            // New stamps keep the original's log from being replayed on the copy, should that be put in its place.
            if (current) {
                WriteAccess.beginStamps(copy);
            }
            copy.execute("DELETE FROM maps WHERE name IS NULL");
        }
    }
}
