package dev.terrace.store.internal.folder;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sqlite.DatabaseFiles;
import dev.terrace.store.internal.sqlite.SqliteBackup;
import dev.terrace.store.internal.sqlite.WriterLock;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.DiskSync;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Replaces a world by a backup, and keeps what it replaces.
 *
 * <p>The backup is copied into a draft and checked there, which leaves the world as it was. Renaming the draft to
 * {@value #PENDING_FOLDER} commits the restore. All that follows are renames that can be repeated, and the world is
 * refused until they are done, so that a killed restore never leaves a mix that opens.
 */
public final class WorldRestore {
    /** Holds what each restore has replaced, as a world that can be restored in turn. */
    public static final String KEPT_FOLDER = "before-restore";

    static final String PENDING_FOLDER = ".terrace-restore";

    /** The backup's copy, while the world's files are being moved out. */
    private static final String WAITING = "waiting";

    /** The same, once they are all out. */
    private static final String ARRIVING = "arriving";

    private static final String REPLACED = "replaced";

    /** These go even if the backup has nothing of the name, since they would change how it plays. */
    private static final List<String> ALWAYS_REPLACED = List.of(WorldFolder.SETTINGS, "scripts", "assets");

    private static final DateTimeFormatter KEPT_NAME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final WorldFolder world;
    private final WorldFolder backup;
    private final Path pending;

    WorldRestore(WorldFolder world, WorldFolder backup) {
        this.world = world;
        this.backup = backup;
        pending = world.path().resolve(PENDING_FOLDER);
    }

    /** Returns the folders that hold what was replaced: one as a rule, and another if it finished a killed restore. */
    List<Path> run() {
        Path folder = world.path();
        backup.existing();
        backup.settings();
        try {
            refuseOverlap();
            if (!holdsRemainsOfWorld()) {
                AtomicFolder.create(folder, WorldFolder.NOT_A_WORLD, this::copyAndCheck);
                return List.of();
            }
            List<Path> kept = new ArrayList<>();
            WriterLock.withAll(
                    folder,
                    List.of(),
                    folder + ": a server or an import has this world open; stop it first",
                    () -> replace(kept::add));
            return kept;
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    private void replace(Consumer<Path> kept) {
        try {
            giveToOwnerOfFolder(world.path().resolve(WriterLock.WORLD_FILE));
            giveToOwnerOfFolder(world.path().resolve(WriterLock.IMPORT_FILE));
            if (Files.exists(pending)) {
                finish(kept);
            }
            if (world.isInCluster()) {
                throw new TerraceException(
                        world.path() + ": its world is in a cluster, which a restore of the folder would not reach; "
                                + "stop the nodes, run terrace move --from-cluster, restore, and move it back; "
                                + "or, if that database is lost, restore into a new folder and move that to an empty one");
            }
            commit();
            finish(kept);
        } catch (IOException e) {
            throw FileErrors.of(world.path(), e);
        }
    }

    private void commit() throws IOException {
        // The name is fixed, so that the draft of a restore that was killed is removed by the next.
        Path draft = world.path().resolve(AtomicFolder.DRAFT_PREFIX + "restore");
        if (Files.exists(draft)) {
            Folders.delete(draft);
        }
        try {
            Path copy = Files.createDirectories(draft.resolve(WAITING));
            Files.createDirectory(draft.resolve(REPLACED));
            copyAndCheck(copy);
            for (String name : namesIn(copy)) {
                // Hidden entries such as .git belong to the owner's tools, and are not rolled back with the world.
                if (name.startsWith(".") && Files.exists(world.path().resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                    Folders.delete(copy.resolve(name));
                }
            }
            giveToOwnerOfFolder(draft);
            DiskSync.tree(draft);
            rename(draft, pending);
        } finally {
            if (Files.exists(draft)) {
                Folders.delete(draft);
            }
        }
    }

    private void copyAndCheck(Path copy) throws IOException {
        SqliteBackup.copyExactly(backup.path(), copy);
        WorldFiles.copy(backup.path(), copy);
        List<String> faults;
        try (WorldStore store = new WorldFolder(copy).openToRead()) {
            faults = store.verify();
        } catch (TerraceException unreadable) {
            faults = List.of(String.valueOf(unreadable.getMessage()));
        }
        if (!faults.isEmpty()) {
            String first = faults.get(0).replace(copy.toString(), backup.path().toString());
            throw new TerraceException("nothing was restored, as the backup is damaged: " + first.replace('\n', ' ')
                    + (faults.size() > 1 ? "; terrace check lists all its faults" : ""));
        }
    }

    private void finish(Consumer<Path> kept) throws IOException {
        Path waiting = pending.resolve(WAITING);
        Path arriving = pending.resolve(ARRIVING);
        Path replaced = pending.resolve(REPLACED);
        if (Files.exists(waiting)) {
            DatabaseFiles.of(world.path()).restrictToOwner();
            // The database goes first and its successor comes last, so that an older release opens no mix either.
            for (List<String> names : List.of(DatabaseFiles.NAMES, ALWAYS_REPLACED, namesIn(waiting))) {
                moveEntries(names, world.path(), replaced);
            }
            rename(waiting, arriving);
        }
        if (Files.exists(arriving)) {
            moveEntries(
                    namesIn(arriving).stream()
                            .filter(name -> !name.equals(DatabaseFiles.DATABASE))
                            .toList(),
                    arriving,
                    world.path());
            moveEntries(List.of(DatabaseFiles.DATABASE), arriving, world.path());
        }
        if (Files.exists(replaced) && !namesIn(replaced).isEmpty()) {
            Path target = newKeptFolder();
            rename(replaced, target);
            kept.accept(target);
        }
        Folders.delete(pending);
        DiskSync.folder(world.path());
    }

    private Path newKeptFolder() throws IOException {
        Path all = world.path().resolve(KEPT_FOLDER);
        if (!Files.isDirectory(all)) {
            DiskSync.createFolders(all);
            giveToOwnerOfFolder(all);
        }
        String time = KEPT_NAME.format(Instant.now());
        Path target = all.resolve(time);
        for (int number = 2; Files.exists(target); number++) {
            target = all.resolve(time + "-" + number);
        }
        return target;
    }

    /** A restore under sudo would otherwise leave files that the server's own user cannot open. */
    private void giveToOwnerOfFolder(Path tree) throws IOException {
        UserPrincipal owner = Files.getOwner(world.path());
        if (owner.equals(Files.getOwner(tree))) {
            return;
        }
        try (Stream<Path> paths = Files.walk(tree)) {
            // A folder is given away after its content, so that nobody can put a link in it meanwhile.
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.getFileAttributeView(path, FileOwnerAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                        .setOwner(owner);
            }
        } catch (FileSystemException notPrivileged) {
            // The files then stay with the user who restores, like any others that this user makes.
        }
    }

    private boolean holdsRemainsOfWorld() throws IOException {
        return world.exists()
                || (Files.isDirectory(world.path())
                        && namesIn(world.path()).stream()
                                .anyMatch(name -> name.startsWith(DatabaseFiles.DATABASE)
                                        || name.equals(WriterLock.WORLD_FILE)
                                        || name.equals(KEPT_FOLDER)
                                        || AtomicFolder.isDraft(Path.of(name))));
    }

    /** Neither may lie in the other, as the backup would then be changed, unless it is one that a restore has kept. */
    private void refuseOverlap() throws IOException {
        Path to = Folders.realPath(world.path());
        Path from = Folders.realPath(backup.path());
        if (to.startsWith(from)) {
            throw new TerraceException(world.path() + ": a world cannot be restored into its own backup");
        }
        if (from.startsWith(to)) {
            String entry = to.relativize(from).getName(0).toString();
            if (ALWAYS_REPLACED.contains(entry) || (!entry.equals(KEPT_FOLDER) && Files.exists(from.resolve(entry)))) {
                throw new TerraceException(backup.path()
                        + ": it lies in a folder that the restore replaces; move it out of the world first");
            }
        }
    }

    private static void moveEntries(List<String> names, Path from, Path to) throws IOException {
        for (String name : names) {
            if (Files.exists(from.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                Files.move(from.resolve(name), to.resolve(name));
            }
        }
        DiskSync.folder(to);
        DiskSync.folder(from);
    }

    private static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        DiskSync.folder(Objects.requireNonNull(to.toAbsolutePath().getParent()));
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .sorted()
                    .toList();
        }
    }
}
