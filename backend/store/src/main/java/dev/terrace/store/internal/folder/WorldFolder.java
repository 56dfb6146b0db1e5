package dev.terrace.store.internal.folder;

import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sql.StagedImport;
import dev.terrace.store.internal.sql.WorldContents;
import dev.terrace.store.internal.sqlite.DatabaseFiles;
import dev.terrace.store.internal.sqlite.SqliteBackup;
import dev.terrace.store.internal.sqlite.SqliteImport;
import dev.terrace.store.internal.sqlite.SqliteMove;
import dev.terrace.store.internal.sqlite.SqliteStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world on disk: {@code world.toml}, {@code world.db} and {@code assets/}. */
public record WorldFolder(Path path) implements WorldHome {
    /** The file that names the world's data while that is in a cluster's database. */
    public static final String CLUSTER_ID = "cluster.id";

    /** The file that names a move to or from a cluster's database while that is unfinished. */
    public static final String MOVE_ID = "move.id";

    static final String SETTINGS = "world.toml";
    static final String NOT_A_WORLD = "it is neither a world nor an empty folder";

    /** Whether a world, whole or damaged, is there. */
    public boolean exists() {
        return Stream.of(DatabaseFiles.DATABASE, CLUSTER_ID, SETTINGS, WorldRestore.PENDING_FOLDER)
                .map(path::resolve)
                .anyMatch(Files::exists);
    }

    /** False if its world was moved to a cluster. */
    public boolean holdsData() {
        return Files.exists(path.resolve(DatabaseFiles.DATABASE));
    }

    /** Its settings, which are the defaults if it has no settings file. */
    public WorldSettings settings() {
        return hasSettingsFile()
                ? WorldSettings.read(new SettingsFile(path.resolve(SETTINGS)), name())
                : WorldSettings.DEFAULT;
    }

    private String name() {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    public boolean hasSettingsFile() {
        return Files.exists(path.resolve(SETTINGS));
    }

    /** The settings that are not at their defaults, as text by their keys. Folders that agree in these run alike. */
    public Map<String, String> nonDefaultSettings() {
        if (!hasSettingsFile()) {
            return Map.of();
        }
        SettingsFile file = new SettingsFile(path.resolve(SETTINGS));
        WorldSettings.read(file, name());
        return file.nonDefaults();
    }

    /** Opens it for reading and writing, which one process at a time may do. */
    public WorldStore open() {
        return SqliteStore.open(existing(), SqliteStore.Access.WRITE);
    }

    @Override
    public WorldStore openToRead() {
        return SqliteStore.open(existing(), SqliteStore.Access.READ);
    }

    /**
     * Adds or replaces a map, and makes the world first if there is none. If a server has the world open, that server
     * swaps the map in. If it fails, nothing has changed.
     */
    @Override
    public @Nullable MapSnapshot putMap(ImportRequest request, Consumer<MapSink> author) {
        return run(staged -> staged.write(request, author)).onlySnapshot();
    }

    @Override
    public ImportOutcome putGame(ImportRequest request, Consumer<WorldSink> author) {
        return run(staged -> staged.writeGame(request, settings().startMap(), author));
    }

    @Override
    public @Nullable MapSnapshot restoreSnapshot(long id) {
        return SqliteImport.into(existing(), staged -> staged.restore(id)).onlySnapshot();
    }

    @Override
    public void deleteSnapshots(Set<Long> ids) {
        SqliteImport.deleteSnapshots(existing(), ids);
    }

    /** Makes a new world with one map, and with what {@code files} writes into it. If it fails, nothing has changed. */
    public void create(Consumer<MapSink> author, AtomicFolder.Filler files) {
        createBy(staged -> staged.write(ImportRequest.UNCONDITIONAL, author), files);
    }

    private ImportOutcome run(Consumer<StagedImport> stage) {
        return exists() ? SqliteImport.into(existing(), stage) : createBy(stage, draft -> {});
    }

    private ImportOutcome createBy(Consumer<StagedImport> stage, AtomicFolder.Filler files) {
        List<ImportOutcome> outcome = new ArrayList<>();
        create(draft -> {
            Files.writeString(draft.resolve(SETTINGS), WorldSettings.template());
            files.fill(draft);
            outcome.add(SqliteImport.create(draft, path, stage));
        });
        return outcome.get(0);
    }

    @Override
    public void copyTo(Path target) {
        existing();
        copyTo(target, draft -> SqliteBackup.copy(path, draft));
    }

    /** The same for a world whose data is elsewhere. {@code data} puts that into the folder that it is given. */
    public void copyTo(Path target, AtomicFolder.Filler data) {
        try {
            if (Folders.realPath(target).startsWith(Folders.realPath(path))) {
                throw new TerraceException(target + ": a copy cannot be inside its world");
            }
        } catch (IOException e) {
            throw FileErrors.of(target, e);
        }
        // An image is written before the commit that names it, so those that the copy needs are all there by then.
        new WorldFolder(target).create(draft -> {
            data.fill(draft);
            WorldFiles.copy(path, draft);
        });
    }

    /**
     * Makes it the world that a backup holds, whether it is whole, damaged or missing. No server may have it open.
     * Returns the folders in which all that was replaced is kept.
     */
    public List<Path> restoreFrom(WorldFolder backup) {
        return new WorldRestore(this, backup).run();
    }

    /** Gives its data to {@code taker}, and holds none afterwards. */
    public void moveOut(Consumer<WorldContents> taker) {
        SqliteMove.out(existing(), taker);
    }

    /** Makes the database of a folder that holds no data. */
    public void moveIn(WorldContents contents) {
        SqliteMove.in(path, contents);
    }

    private void create(AtomicFolder.Filler filler) {
        AtomicFolder.create(path, exists() ? "there is a world already" : NOT_A_WORLD, filler);
    }

    boolean isInCluster() {
        return !holdsData() && Files.exists(path.resolve(CLUSTER_ID));
    }

    /** Its path. Throws a {@link TerraceException} that says why, if it holds no world's data. */
    Path existing() {
        if (!Files.exists(path)) {
            throw new TerraceException(path + ": no such world folder");
        }
        if (Files.exists(path.resolve(WorldRestore.PENDING_FOLDER))) {
            throw new TerraceException(
                    path + ": a restore of it has not finished; if that was cut short, run terrace restore again");
        }
        if (isInCluster()) {
            throw new TerraceException(
                    path
                            + ": its world was moved to a cluster; connect to a node, give --cluster FILE where a command takes it, or bring it back with terrace move");
        }
        if (!Files.isRegularFile(path.resolve(DatabaseFiles.DATABASE))) {
            throw new TerraceException(path + ": not a world folder, as it has no " + DatabaseFiles.DATABASE);
        }
        return path;
    }
}
