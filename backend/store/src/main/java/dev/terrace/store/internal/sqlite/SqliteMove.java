package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.sql.StoredClock;
import dev.terrace.store.internal.sql.WorldContents;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.DiskSync;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;

/** Takes a world's data out of its folder, and puts it back. The settings and scripts stay where they are. */
public final class SqliteMove {
    private SqliteMove() {}

    /**
     * Gives the tables to {@code taker} while nobody can write to them. If that succeeds, the database is renamed, so
     * that the folder no longer opens as a world.
     */
    public static void out(Path folder, Consumer<WorldContents> taker) {
        Path file = folder.resolve(DatabaseFiles.DATABASE);
        try (WriterLock serverLock = WriterLock.forWorld(folder);
                WriterLock importLock = WriterLock.forImport(folder)) {
            try (SqliteDatabase database = WriteAccess.open(folder, serverLock, importLock)) {
                taker.accept(
                        new WorldContents(database, AssetFolder.of(folder), StoredClock.read(database), List.of()));
                // The log is not renamed with the database, so all that it holds is moved into the database first.
                database.query("PRAGMA wal_checkpoint(TRUNCATE)", row -> row.getInt(1));
            }
            Files.move(file, folder.resolve(DatabaseFiles.MOVED), StandardCopyOption.REPLACE_EXISTING);
            DiskSync.folder(folder);
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    /** Makes the database of a folder that has none. */
    public static void in(Path folder, WorldContents tables) {
        Path file = folder.resolve(DatabaseFiles.DATABASE);
        if (Files.exists(file)) {
            throw new TerraceException(file + ": there is a world already");
        }
        try {
            Path draft = Files.createTempDirectory(folder, AtomicFolder.DRAFT_PREFIX);
            try {
                try (SqliteDatabase database = WriteAccess.create(draft)) {
                    database.transaction(within -> tables.copyTo(within, AssetFolder.of(folder)));
                }
                Files.move(draft.resolve(DatabaseFiles.DATABASE), file);
                DiskSync.folder(folder);
            } finally {
                Folders.delete(draft);
            }
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }
}
