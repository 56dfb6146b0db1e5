package dev.terrace.store.internal.sqlite;

import java.nio.file.Path;

/** Copies a database as of one commit, while others go on writing to it. */
public final class SqliteBackup {
    private SqliteBackup() {}

    public static void copy(Path fromFolder, Path toFolder) {
        Path copy = toFolder.resolve(SqliteStore.DATABASE);
        try (Database source = new Database(fromFolder.resolve(SqliteStore.DATABASE), false)) {
            Schema.check(source);
            source.execute("VACUUM INTO ?", copy.toAbsolutePath().toString());
        }
        try (Database target = new Database(copy, false)) {
            Schema.useWriteAheadLog(target);
            target.execute("DELETE FROM maps WHERE name IS NULL");
        }
    }
}
