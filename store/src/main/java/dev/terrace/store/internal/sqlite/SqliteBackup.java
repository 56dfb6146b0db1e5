package dev.terrace.store.internal.sqlite;

import java.nio.file.Path;

/** Copies a database as of one commit, while others go on writing to it. */
public final class SqliteBackup {
    private SqliteBackup() {}

    public static void copy(Path fromFolder, Path toFolder) {
        Path copy = toFolder.resolve(SqliteStore.DATABASE);
        try (SqliteDatabase source = new SqliteDatabase(fromFolder.resolve(SqliteStore.DATABASE), false)) {
            Schema.CURRENT.check(source);
            source.execute("VACUUM INTO ?", copy.toAbsolutePath().toString());
        }
        try (SqliteDatabase target = new SqliteDatabase(copy, false)) {
            Schema.useWriteAheadLog(target);
            target.execute("DELETE FROM maps WHERE name IS NULL");
        }
    }
}
