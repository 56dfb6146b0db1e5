package dev.terrace.store.internal.sqlite;

import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Opens a world's database to change it. */
final class WriteAccess {
    private WriteAccess() {}

    /** Makes the database of a folder that has none. */
    static SqliteDatabase create(Path folder) {
        DatabaseFiles files = DatabaseFiles.of(folder);
        try {
            files.createEmpty();
        } catch (IOException e) {
            throw FileErrors.of(files.database(), e);
        }
        return new SqliteDatabase(files, SqliteDatabase.Mode.WRITE).preparedBy(database -> {
            SqliteSchema.create(database, AssetFolder.of(folder));
            beginStamps(database);
        });
    }

    /** Opens it, and migrates it if it is of an older format. {@code held} are the locks that the caller has. */
    static SqliteDatabase open(Path folder, WriterLock... held) {
        DatabaseFiles files = DatabaseFiles.of(folder);
        files.checkWritable();
        LogCheck.run(files);
        files.restrictToOwner();
        return new SqliteDatabase(files, SqliteDatabase.Mode.WRITE).preparedBy(database -> {
            if (SqliteSchema.CURRENT.needsMigration(database)) {
                WriterLock.withAll(
                        folder,
                        List.of(held),
                        folder
                                + ": another Terrace has this world open, so its format cannot be upgraded; stop it first",
                        () -> SqliteSchema.CURRENT.migrate(database, AssetFolder.of(folder)));
            }
            beginStamps(database);
        });
    }

    /** A further connection to a database that this process has open to write. */
    static SqliteDatabase openAgain(Path folder) {
        return new SqliteDatabase(DatabaseFiles.of(folder), SqliteDatabase.Mode.WRITE)
                .preparedBy(SqliteDatabase::stampEachTransaction);
    }

    /**
     * Makes every transaction renew the {@link WriteStamp}. The first new stamp is checkpointed into the main file at
     * once, so that after a crash no earlier copy of that file fits the log.
     */
    static void beginStamps(SqliteDatabase database) {
        database.stampEachTransaction();
        database.transaction(WriteStamp::install);
        database.scan("PRAGMA wal_checkpoint(PASSIVE)", row -> {});
    }
}
