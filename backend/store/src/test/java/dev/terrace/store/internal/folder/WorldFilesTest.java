package dev.terrace.store.internal.folder;

import static dev.terrace.store.internal.folder.TestWorlds.crashed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sqlite.SqliteMove;
import dev.terrace.world.ContentHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A world's files are private where they hold hashes, and are on the disk before anything depends on them. */
@DisabledOnOs(OS.WINDOWS)
class WorldFilesTest {
    @TempDir
    Path temp;

    private WorldFolder world;

    @BeforeEach
    void createWorld() {
        world = TestWorlds.create(temp.resolve("world"));
    }

    @Test
    void everyDatabaseIsForItsOwnerOnly() throws IOException {
        WorldFolder backup = new WorldFolder(temp.resolve("backup"));
        assertDatabasesArePrivate(1);
        world.copyTo(backup.path());
        new WorldFolder(temp.resolve("new")).restoreFrom(backup);
        crashed(world, 1, temp.resolve("crashed")).restoreFrom(backup);
        backup.moveOut(tables -> SqliteMove.in(temp, tables));

        try (WorldStore unused = world.open()) {
            assertDatabasesArePrivate(10);
        }
    }

    @Test
    void thoseOfAnOlderWorldAreTightenedWhenItIsOpenedToWrite() throws IOException {
        WorldFolder older = crashed(world, 1, temp.resolve("older"));
        Files.createFile(older.path().resolve("world.db.moved"));
        for (Path file : TestWorlds.filesIn(older.path())) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
        }

        try (WorldStore unused = older.open()) {
            assertDatabasesArePrivate(5);
        }
    }

    @Test
    void imagesAndBackupsAreSyncedWithTheFoldersThatNameThem() throws IOException {
        List<String> synced;
        ContentHash image;
        try (WorldStore store = world.open();
                Recording recording = new Recording()) {
            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            image = store.putAsset(new byte[] {4});
            world.copyTo(temp.resolve("backups/first"));
            recording.dump(temp.resolve("syncs.jfr"));
            synced = RecordingFile.readAllEvents(temp.resolve("syncs.jfr")).stream()
                    .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                    .map(event -> temp.relativize(Path.of(event.getString("path")))
                            .toString()
                            .replaceAll("^\\.terrace-draft-[^/]*", "draft"))
                    .toList();
        }

        assertThat(synced)
                .startsWith("world/assets/" + image + ".part", "world/assets")
                .contains(
                        "draft", "draft/world.db", "draft/world.toml", "draft/assets", "draft/assets/" + image + ".png")
                .endsWith("", "backups");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anImageThatMeetsAFullDiskLeavesNoPartOfItself() throws IOException {
        byte[] image = {4};
        Path draft = world.path().resolve("assets/" + ContentHash.of(image) + ".part");
        Files.createSymbolicLink(draft, Path.of("/dev/full"));

        try (WorldStore store = world.open()) {
            assertThatThrownBy(() -> store.putAsset(image)).hasMessageContaining("assets");
            assertThat(draft).doesNotExist();
            assertThat(store.asset(store.putAsset(image))).isEqualTo(image);
        }
    }

    @Test
    void aFullDiskIsNamedInPlainWords() {
        world.moveOut(tables -> {
            tables.database().queryLong("PRAGMA max_page_count = 1");
            assertThatThrownBy(
                            () -> tables.database().execute("INSERT INTO bans VALUES ('eve', hex(zeroblob(99999)), 0)"))
                    .hasMessageEndingWith("world.db: the disk is full");
        });
    }

    @Test
    void sqliteSyncsItsLogAtEveryCommit() {
        int full = 2;
        world.moveOut(tables ->
                assertThat(tables.database().queryLong("PRAGMA synchronous")).isEqualTo(full));
    }

    @Test
    void sqliteFlushesTheDrivesCacheOnMacOs() {
        world.moveOut(tables -> assertThat(List.of("fullfsync", "checkpoint_fullfsync"))
                .allSatisfy(pragma -> assertThat(tables.database().queryLong("PRAGMA " + pragma))
                        .isOne()));
    }

    private void assertDatabasesArePrivate(int atLeast) throws IOException {
        assertThat(TestWorlds.filesIn(temp))
                .filteredOn(file -> file.getFileName().toString().startsWith("world.db"))
                .hasSizeGreaterThanOrEqualTo(atLeast)
                .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                        .as(file.toString())
                        .isEqualTo("rw-------"));
    }
}
