package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A world's database as files: {@code world.db}, its write-ahead log, and the log's index in shared memory.
 *
 * <p>On POSIX systems, closing any descriptor of a file drops all of the process's locks on it. So nothing but SQLite
 * may open the database or the index while a connection might have them open. The log carries no locks.
 *
 * @param name what messages call the database, which for a temporary copy is its original
 */
public record DatabaseFiles(Path database, String name) {
    public static final String DATABASE = "world.db";

    /** What the database is called once its world lives elsewhere, so that nobody serves the old state by mistake. */
    public static final String MOVED = DATABASE + ".moved";

    /** The database and all that SQLite may keep beside it. */
    public static final List<String> NAMES =
            List.of(DATABASE, DATABASE + "-wal", DATABASE + "-shm", DATABASE + "-journal");

    private static final Set<PosixFilePermission> OWNER = Set.copyOf(PosixFilePermissions.fromString("rwx------"));

    public static DatabaseFiles of(Path folder) {
        return new DatabaseFiles(
                folder.resolve(DATABASE), folder.resolve(DATABASE).toString());
    }

    /** The files of a copy in another folder. */
    DatabaseFiles copyIn(Path folder) {
        return new DatabaseFiles(folder.resolve(DATABASE), name);
    }

    Path log() {
        return beside("-wal");
    }

    Path index() {
        return beside("-shm");
    }

    /** False if no connection has the database open. It is also true after a crash. */
    boolean mayBeOpen() {
        return Files.exists(log()) && Files.exists(index());
    }

    /** Whether SQLite can put its files beside the database, and write to it. */
    boolean isWritable() {
        return Files.isWritable(database) && Files.isWritable(folder());
    }

    void checkWritable() {
        if (!isWritable()) {
            throw new TerraceException(name + ": it or its folder is read-only, or belongs to another user");
        }
    }

    /** Whether the modes say that it is not to be written to, which root would be let do all the same. */
    boolean isMarkedReadOnly() {
        try {
            return hasModes()
                    && !(Files.getPosixFilePermissions(database).contains(PosixFilePermission.OWNER_WRITE)
                            && Files.getPosixFilePermissions(folder()).contains(PosixFilePermission.OWNER_WRITE));
        } catch (IOException e) {
            throw FileErrors.of(database, e);
        }
    }

    /** Makes an empty database that only its owner can read. SQLite gives the log and the index the same mode. */
    void createEmpty() throws IOException {
        if (hasModes()) {
            Files.createFile(
                    database, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(database);
        }
    }

    /** Takes all rights to the files from everyone but their owner, since they hold the hashes of passwords and keys. */
    public void restrictToOwner() {
        if (!hasModes()) {
            return;
        }
        for (Path file : List.of(database, log(), index(), database.resolveSibling(MOVED))) {
            try {
                Set<PosixFilePermission> mode = new HashSet<>(Files.getPosixFilePermissions(file));
                if (mode.retainAll(OWNER)) {
                    Files.setPosixFilePermissions(file, mode);
                }
            } catch (FileSystemException absentOrNotOurs) {
                // Only a file's owner can change its mode, and some file systems have the same mode for all files.
            } catch (IOException e) {
                throw FileErrors.of(file, e);
            }
        }
    }

    /** A value that differs once the files have been written to, made, removed or replaced. */
    List<String> version() {
        return Stream.of(database, log(), index()).map(DatabaseFiles::versionOf).toList();
    }

    private static String versionOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.fileKey() + " " + now.size() + " " + now.lastModifiedTime();
        } catch (NoSuchFileException e) {
            return "absent";
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    private Path folder() {
        return Objects.requireNonNull(log().toAbsolutePath().getParent());
    }

    private boolean hasModes() {
        return database.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** SQLite follows a link to the database, and keeps its other files beside the target. */
    private Path beside(String suffix) {
        try {
            Path real = Files.isSymbolicLink(database) && Files.exists(database) ? database.toRealPath() : database;
            return real.resolveSibling(real.getFileName() + suffix);
        } catch (IOException e) {
            throw FileErrors.of(database, e);
        }
    }
}
