package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens a world's database without changing it: while a server writes, after a crash, and where nothing can be written.
 * Where SQLite could not read it in place, it reads a temporary copy.
 */
final class ReadAccess {
    /** An attempt fails only if a server starts or stops in the middle of it. */
    private static final int ATTEMPTS = 5;

    private ReadAccess() {}

    /** Opens it in the present format. An older one is migrated in a temporary copy. */
    static SqliteDatabase open(Path folder) {
        SqliteDatabase inPlace = openInPlace(DatabaseFiles.of(folder));
        if (inPlace != null) {
            if (!SqliteSchema.CURRENT.needsMigration(inPlace)) {
                return inPlace;
            }
            inPlace.close();
        }
        return openCopy(DatabaseFiles.of(folder), true);
    }

    /** Opens it in whichever format it has. */
    static SqliteDatabase openUnmigrated(Path folder) {
        SqliteDatabase inPlace = openInPlace(DatabaseFiles.of(folder));
        return inPlace != null ? inPlace : openCopy(DatabaseFiles.of(folder), false);
    }

    /** Copies it page for page as of one commit, with any damage that it has. The copy may have a log. */
    static void copy(DatabaseFiles from, DatabaseFiles to) {
        try {
            for (int attempt = 1; !tryToCopy(from, to); attempt++) {
                if (attempt == ATTEMPTS) {
                    throw new TerraceException(from.name() + ": other programs keep opening and closing it; try again");
                }
            }
        } catch (IOException e) {
            throw new TerraceException(
                    from.name() + ": it cannot be copied to " + to.database().getParent() + ": "
                            + FileErrors.causeOf(e),
                    e);
        }
    }

    /** Returns null if a copy has to be read instead. */
    private static @Nullable SqliteDatabase openInPlace(DatabaseFiles files) {
        boolean mayBeOpen = files.mayBeOpen();
        if (!mayBeOpen && (Files.exists(files.log()) || !files.isWritable() || files.isMarkedReadOnly())) {
            return null;
        }
        try {
            LogCheck.run(files);
            // A connection that can write would checkpoint a crashed world's log as it closes. Where there is no log,
            // though, only such a connection removes the empty one that it has to make.
            return new SqliteDatabase(files, mayBeOpen ? SqliteDatabase.Mode.READ : SqliteDatabase.Mode.WRITE)
                    .preparedBy(SqliteSchema.CURRENT::needsMigration);
        } catch (TerraceException failure) {
            if (SqliteDatabase.isDiskFull(failure.getCause())) {
                // Reading in place needs room for the log's index, which making a copy does not.
                return null;
            }
            if (mayBeOpen && !files.mayBeOpen()) {
                // The server has just stopped, and has taken its log with it.
                return null;
            }
            throw failure;
        }
    }

    private static SqliteDatabase openCopy(DatabaseFiles original, boolean migrate) {
        Path temporary = Folders.temporary();
        DatabaseFiles files = original.copyIn(temporary);
        SqliteDatabase copy;
        try {
            copy(original, files);
            copy = new SqliteDatabase(files, SqliteDatabase.Mode.WRITE);
        } catch (RuntimeException failure) {
            Folders.delete(temporary);
            throw failure;
        }
        copy.afterClose(() -> Folders.delete(temporary));
        return copy.preparedBy(database -> {
            database.execute("PRAGMA synchronous = OFF");
            if (SqliteSchema.CURRENT.needsMigration(database) && migrate) {
                // The migration finds no images there, so the copy goes on naming those that the world has.
                SqliteSchema.CURRENT.migrate(database, AssetFolder.of(temporary));
            }
        });
    }

    private static boolean tryToCopy(DatabaseFiles from, DatabaseFiles to) throws IOException {
        Files.deleteIfExists(to.database());
        Files.deleteIfExists(to.log());
        to.createEmpty();
        return from.mayBeOpen() ? tryToCopyThroughSqlite(from, to) : tryToCopyFiles(from, to);
    }

    private static boolean tryToCopyThroughSqlite(DatabaseFiles from, DatabaseFiles to) {
        List<String> before = from.version();
        try {
            LogCheck.run(from);
            try (SqliteDatabase source = new SqliteDatabase(from, SqliteDatabase.Mode.READ_UNTOUCHED)) {
                source.copyPagesTo(to.database());
            }
            return true;
        } catch (TerraceException failure) {
            if (from.mayBeOpen() && before.equals(from.version())) {
                throw failure;
            }
            return false;
        }
    }

    /** Copying files takes no lock, so this returns false if a server has started meanwhile. */
    private static boolean tryToCopyFiles(DatabaseFiles from, DatabaseFiles to) throws IOException {
        List<String> before = from.version();
        if (from.mayBeOpen()) {
            return false;
        }
        try {
            if (Files.exists(from.log())) {
                // This gives the log the mode of the empty database.
                Files.copy(to.database(), to.log());
                overwrite(to.log(), from.log());
            }
            overwrite(to.database(), from.database());
        } catch (NoSuchFileException justRemoved) {
            return false;
        }
        if (!before.equals(from.version())) {
            return false;
        }
        LogCheck.run(to);
        return true;
    }

    private static void overwrite(Path target, Path source) throws IOException {
        try (OutputStream out = Files.newOutputStream(target)) {
            Files.copy(source, out);
        }
    }
}
