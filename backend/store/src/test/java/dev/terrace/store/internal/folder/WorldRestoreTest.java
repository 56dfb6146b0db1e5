package dev.terrace.store.internal.folder;

import static dev.terrace.store.internal.folder.TestWorlds.clockOf;
import static dev.terrace.store.internal.folder.TestWorlds.contentOf;
import static dev.terrace.store.internal.folder.TestWorlds.crashed;
import static dev.terrace.store.internal.folder.TestWorlds.plainCopy;
import static dev.terrace.store.internal.folder.TestWorlds.playUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldRestoreTest {
    private static final long BACKED_UP = 10;
    private static final long LATEST = 20;

    @TempDir
    Path temp;

    private WorldFolder backup;
    private WorldFolder world;

    @BeforeEach
    void crashAWorldAfterItsBackup() throws IOException {
        WorldFolder served = TestWorlds.create(temp.resolve("served"));
        AtomicFolder.write(
                served.path(), Map.of("scripts/old.lua", "", "world.toml", "step_ticks = 1", ".git/HEAD", "old"));
        playUntil(served, BACKED_UP);
        backup = new WorldFolder(temp.resolve("backup"));
        served.copyTo(backup.path());
        AtomicFolder.write(
                served.path(),
                Map.of("scripts/new.lua", "", "world.toml", "step_ticks = 2", ".git/HEAD", "new", "notes.txt", ""));
        world = crashed(served, LATEST, temp.resolve("world"));
    }

    @Test
    void allThatIsReplacedIsKeptAsAWorldThatCanBeRestored() throws IOException {
        Map<Path, ContentHash> backedUp = contentOf(backup);

        List<Path> kept = world.restoreFrom(backup);

        assertIsBackedUpWorld();
        assertThat(world.path().resolve(".git/HEAD")).hasContent("new");
        assertThat(world.path().resolve("notes.txt")).exists();
        assertThat(contentOf(backup)).isEqualTo(backedUp);
        assertThat(kept).hasSize(1);

        world.restoreFrom(new WorldFolder(kept.get(0)));

        assertIsLatestWorld(world);
        world.copyTo(temp.resolve("next"));
        assertThat(temp.resolve("next/before-restore")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"garbled", "without its database", "with only its log", "empty", "missing"})
    void theWorldMayBeInAnyState(String state) throws IOException {
        Path database = world.path().resolve("world.db");
        switch (state) {
            case "garbled" -> AtomicFolder.write(world.path(), Map.of("world.db", "rubbish", "world.toml", "= ="));
            case "without its database" -> Files.delete(database);
            case "with only its log" -> replaceWorldWith(Map.of("world.db-wal", "rubbish"));
            case "empty" -> replaceWorldWith(Map.of());
            default -> Folders.delete(world.path());
        }

        world.restoreFrom(backup);

        assertIsBackedUpWorld();
    }

    @ParameterizedTest
    @ValueSource(strings = {"record", "pages", "image", "settings"})
    void aDamagedBackupReplacesNothing(String part) throws Exception {
        Path database = backup.path().resolve("world.db");
        switch (part) {
            case "record" -> TestWorlds.sql(backup, "UPDATE clock SET ticks = 11");
            case "pages" -> Files.write(database, Arrays.copyOf(Files.readAllBytes(database), 20_000));
            case "image" -> Folders.delete(backup.path().resolve("assets"));
            default -> Files.writeString(backup.path().resolve("world.toml"), "= =");
        }
        WorldFolder missing = new WorldFolder(temp.resolve("missing"));

        assertThatThrownBy(() -> missing.restoreFrom(backup))
                .hasMessageContaining(backup.path().toString());
        assertThat(missing.path()).doesNotExist();
        assertRefused(world, backup, backup.path().toString());
    }

    @Test
    void itIsRefusedWhileAServerRuns() throws IOException {
        try (WorldStore server = world.open()) {
            assertThatThrownBy(() -> world.restoreFrom(backup))
                    .hasMessageEndingWith("a server or an import has this world open; stop it first");
            server.commit(LATEST, List.of());
        }
        assertIsLatestWorld(world);
    }

    @Test
    void aWorldInAClusterIsRefusedWithTheWayToRestoreIt() throws IOException {
        world.moveOut(tables -> {});
        Files.writeString(world.path().resolve(WorldFolder.CLUSTER_ID), "id");

        assertRefused(world, backup, "terrace move --from-cluster");
    }

    @Test
    void mistakenFoldersAreRefused() throws IOException {
        AtomicFolder.write(temp, Map.of("project/scripts/build.sh", ""));

        assertRefused(new WorldFolder(temp.resolve("project")), backup, "neither a world nor an empty folder");
        assertRefused(world, new WorldFolder(temp.resolve("typo")), "no such world folder");
        assertRefused(backup, backup, "into its own backup");
        assertRefused(
                world, plainCopy(backup, world.path().resolve("scripts/backup")), "a folder that the restore replaces");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 6, 7, 8, 10, 11})
    void aKilledRestoreIsRefusedUntilItIsRunAgainAndLosesNothing(int renamesDone) throws IOException {
        Path pending = world.path().resolve(WorldRestore.PENDING_FOLDER);
        backup.copyTo(temp.resolve("staged"));
        Folders.delete(temp.resolve("staged/.git"));
        Files.createDirectories(pending.resolve("replaced"));
        Files.move(temp.resolve("staged"), pending.resolve("waiting"));
        Map<Path, Path> renames = new LinkedHashMap<>();
        Stream.of("world.db", "world.db-wal", "world.db-shm", "world.toml", "scripts", "assets")
                .forEach(name -> renames.put(world.path().resolve(name), pending.resolve("replaced/" + name)));
        renames.put(pending.resolve("waiting"), pending.resolve("arriving"));
        Stream.of("assets", "scripts", "world.toml", "world.db")
                .forEach(name -> renames.put(
                        pending.resolve("arriving/" + name), world.path().resolve(name)));
        for (Path from : List.copyOf(renames.keySet()).subList(0, renamesDone)) {
            Files.move(from, renames.get(from));
        }

        assertThatThrownBy(world::open).hasMessageEndingWith("run terrace restore again");
        assertThatThrownBy(world::openToRead).hasMessageEndingWith("run terrace restore again");
        List<Path> kept = world.restoreFrom(backup);

        assertIsBackedUpWorld();
        assertIsLatestWorld(new WorldFolder(kept.get(0)));
    }

    private void replaceWorldWith(Map<String, String> files) throws IOException {
        Folders.delete(world.path());
        AtomicFolder.write(Files.createDirectory(world.path()), files);
    }

    private static void assertRefused(WorldFolder target, WorldFolder source, String cause) throws IOException {
        Map<Path, ContentHash> before = contentOf(target);
        assertThatThrownBy(() -> target.restoreFrom(source))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
        assertThat(contentOf(target)).isEqualTo(before);
    }

    private void assertIsBackedUpWorld() {
        assertThat(clockOf(world)).isEqualTo(BACKED_UP);
        assertThat(world.settings().stepTicks()).isEqualTo(1);
        assertThat(world.path().resolve("scripts").toFile().list()).containsOnly("old.lua");
    }

    private static void assertIsLatestWorld(WorldFolder folder) {
        assertThat(clockOf(folder)).isEqualTo(LATEST);
        assertThat(folder.settings().stepTicks()).isEqualTo(2);
        assertThat(folder.path().resolve("scripts").toFile().list()).containsOnly("old.lua", "new.lua");
    }
}
