package dev.terrace.store.internal.folder;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sqlite.SqliteBackup;
import dev.terrace.store.internal.sqlite.SqliteImport;
import dev.terrace.store.internal.sqlite.SqliteStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A world on disk: {@code world.toml}, {@code world.db} and {@code assets/}. */
public record WorldFolder(Path path) {
    private static final String SETTINGS = "world.toml";
    private static final Pattern TRANSIENT_FILES =
            Pattern.compile("world\\.db(-wal|-shm)?|(world|import)\\.lock|assets.[0-9a-f]{32}\\.part");

    /** Whether a world, whole or damaged, is there. */
    public boolean exists() {
        return Files.exists(path.resolve(SqliteStore.DATABASE)) || Files.exists(path.resolve(SETTINGS));
    }

    /** Its settings, which are the defaults if it has no settings file. */
    public WorldSettings settings() {
        Path file = path.resolve(SETTINGS);
        return Files.exists(file) ? WorldSettings.read(file) : WorldSettings.DEFAULT;
    }

    /** Opens it for reading and writing, which one process at a time may do. */
    public WorldStore open() {
        return SqliteStore.open(existing(), SqliteStore.Access.WRITE);
    }

    /** Opens it for reading, also while a server runs on it. */
    public WorldStore openToRead() {
        return SqliteStore.open(existing(), SqliteStore.Access.READ);
    }

    /**
     * Adds or replaces a map, and makes the world first if there is none. If a server has the world open, that server
     * swaps the map in. If it fails, nothing has changed.
     */
    public void putMap(Consumer<MapSink> author) {
        if (exists()) {
            SqliteImport.into(existing(), author);
            return;
        }
        create(author, Map.of());
    }

    /** Makes a new world with one map, and with text files by their paths in it. If it fails, nothing has changed. */
    public void create(Consumer<MapSink> author, Map<String, String> files) {
        create(draft -> {
            Files.writeString(draft.resolve(SETTINGS), WorldSettings.template());
            for (Map.Entry<String, String> entry : files.entrySet()) {
                Path file = draft.resolve(entry.getKey());
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.writeString(file, entry.getValue());
            }
            SqliteImport.create(draft, author);
        });
    }

    /** Makes a new world of this one as it is at one commit, also while a server runs on it. */
    public void copyTo(Path target) {
        WorldFolder copy = new WorldFolder(target);
        if (target.toAbsolutePath()
                .normalize()
                .startsWith(existing().toAbsolutePath().normalize())) {
            throw new TerraceException(target + ": a copy cannot be inside its world");
        }
        // An image is written before the commit that names it, so those that the copy needs are all there by then.
        copy.create(draft -> {
            SqliteBackup.copy(path, draft);
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path relative = path.relativize(file);
                    if (!TRANSIENT_FILES.matcher(relative.toString()).matches()) {
                        Files.createDirectories(draft.resolve(relative).getParent());
                        Files.copy(file, draft.resolve(relative));
                    }
                }
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            }
        });
    }

    private interface Filler {
        void fill(Path draft) throws IOException;
    }

    private void create(Filler filler) {
        if (exists()) {
            throw new TerraceException(path + ": there is a world already");
        }
        try {
            createOrThrow(filler);
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        }
    }

    // The world is made under another name, so that even a killed process leaves nothing that passes for one.
    private void createOrThrow(Filler filler) throws IOException {
        Path target = path.toAbsolutePath().normalize();
        boolean folderExists = Files.exists(target);
        if (folderExists && !isEmptyFolder(target)) {
            throw new TerraceException(path + ": it is neither a world nor an empty folder");
        }
        Path draft = Files.createDirectory(nearestExisting(target).resolve(".terrace-draft-" + UUID.randomUUID()));
        try {
            filler.fill(draft);
            if (folderExists) {
                moveContent(draft, target);
            } else {
                Files.createDirectories(requireNonNull(target.getParent()));
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            if (Files.exists(draft)) {
                Folders.delete(draft);
            }
        }
    }

    // The folder itself stays, as it may be a mount point or someone's working folder.
    private static void moveContent(Path from, Path to) throws IOException {
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.sorted().toList()) {
                Files.move(entry, to.resolve(entry.getFileName()));
            }
        }
    }

    private static Path nearestExisting(Path path) {
        return Files.exists(path) ? path : nearestExisting(requireNonNull(path.getParent()));
    }

    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private Path existing() {
        if (!Files.exists(path)) {
            throw new TerraceException(path + ": no such world folder");
        }
        if (!Files.isRegularFile(path.resolve(SqliteStore.DATABASE))) {
            throw new TerraceException(path + ": not a world folder, as it has no " + SqliteStore.DATABASE);
        }
        return path;
    }
}
