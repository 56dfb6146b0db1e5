package dev.terrace.world.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes files outlast a power cut. A file's name is kept in its folder, so a new or renamed file needs both synced. */
public final class DiskSync {
    private DiskSync() {}

    public static void file(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    /** Syncs the list of a folder's entries, where the system offers that. */
    public static void folder(Path folder) throws IOException {
        FileChannel channel;
        try {
            channel = FileChannel.open(folder, StandardOpenOption.READ);
        } catch (AccessDeniedException cannotBeOpened) {
            // Windows opens no folder as a file, and other systems none that the user may not list.
            return;
        }
        try (channel) {
            channel.force(true);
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
