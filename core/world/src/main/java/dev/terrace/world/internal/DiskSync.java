package dev.terrace.world.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Flushes files to disk, so that they survive a power cut. A file's name is stored in its folder, so after a file is
 * created or renamed, both must be synced.
 */
public final class DiskSync {
    private DiskSync() {}

    public static void file(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** Syncs the list of a folder's entries, where the system offers that. */
    public static void folder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder, and Java does not tell that from other
            // failures. SQLite goes on in the same way, and a failing disk still shows when a file is synced.
        }
    }

    /** Syncs a folder with all that is in it. No SQLite connection of this process may have one of its files open. */
    public static void tree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    folder(path);
                } else if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                    file(path);
                }
            }
        }
    }

    /** Makes a folder and those above it, and syncs the name of each that is new. */
    public static void createFolders(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = Objects.requireNonNull(folder.toAbsolutePath().getParent());
            createFolders(parent);
            Files.createDirectories(folder);
            folder(parent);
        }
    }
}
