package dev.terrace.store.internal.folder;

import static dev.terrace.store.internal.folder.TestWorlds.clockOf;
import static dev.terrace.store.internal.folder.TestWorlds.contentOf;
import static dev.terrace.store.internal.folder.TestWorlds.crashed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading a world changes nothing in its folder, which root could do whatever the modes say. */
class ReadingWorldTest {
    @TempDir
    Path temp;

    private WorldFolder world;

    @BeforeEach
    void createWorld() {
        world = TestWorlds.create(temp.resolve("world"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stopped", "crashed", "crashed, without its index"})
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyWorldIsCheckedCopiedAndRestoredFrom(String state) throws IOException {
        WorldFolder crashed = crashed(world, 5, temp.resolve("crashed"));
        WorldFolder readOnly = state.equals("stopped") ? world : crashed;
        if (state.endsWith("index")) {
            Files.delete(crashed.path().resolve("world.db-shm"));
        }
        for (Path file : TestWorlds.filesIn(readOnly.path())) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        }
        Files.setPosixFilePermissions(readOnly.path(), PosixFilePermissions.fromString("r-xr-xr-x"));
        FileTime longAgo = FileTime.fromMillis(1_000_000);
        Files.setLastModifiedTime(readOnly.path(), longAgo);
        Map<Path, ContentHash> before = contentOf(readOnly);
        WorldFolder backup = new WorldFolder(temp.resolve("backup"));
        WorldFolder restored = new WorldFolder(temp.resolve("restored"));

        readOnly.copyTo(backup.path());
        restored.restoreFrom(readOnly);
        assertThat(contentOf(readOnly)).containsOnlyKeys(before.keySet());
        assertThat(List.of(readOnly, backup, restored))
                .allSatisfy(each -> assertThat(clockOf(each)).isEqualTo(5));

        // The index holds no data, and SQLite rebuilds it where it can.
        before.remove(Path.of("world.db-shm"));
        assertThat(contentOf(readOnly)).containsAllEntriesOf(before);
        assertThat(Files.getLastModifiedTime(readOnly.path()))
                .as("no file was made, even for a moment")
                .isEqualTo(longAgo);
        for (Path file : TestWorlds.filesIn(restored.path())) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .startsWith("rw");
        }
    }

    @Test
    void aWritableWorldIsLeftAsItWasToo() throws IOException {
        WorldFolder crashed = crashed(world, 5, temp.resolve("crashed"));
        Map<Path, ContentHash> stopped = contentOf(world);
        byte[] log = Files.readAllBytes(crashed.path().resolve("world.db-wal"));

        assertThat(clockOf(world)).isEqualTo(clockOf(crashed));

        assertThat(contentOf(world)).isEqualTo(stopped);
        assertThat(crashed.path().resolve("world.db-wal")).hasBinaryContent(log);
    }

    @Test
    void readersSeeWholeCommitsWhileAServerWritesAndCheckpoints() {
        AtomicLong committed = new AtomicLong();
        AtomicBoolean done = new AtomicBoolean();
        try (WorldStore server = world.open()) {
            CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> {
                while (!done.get()) {
                    server.commit(committed.get() + 1, List.of());
                    committed.incrementAndGet();
                    // Opening it to write makes a checkpoint, after which the log starts anew.
                    try (WorldStore admin = world.openToRead()) {
                        admin.accounts().ban(new Accounts.Ban("mallory", "at " + committed));
                    }
                }
            });
            try {
                for (int round = 0; round < 12; round++) {
                    long before = committed.get();
                    WorldFolder copy = new WorldFolder(temp.resolve("copy " + round));
                    if (round % 2 == 0) {
                        world.copyTo(copy.path());
                    } else {
                        copy.restoreFrom(world);
                    }

                    assertThat(clockOf(copy)).isBetween(before, clockOf(world));
                }
            } finally {
                done.set(true);
                writing.join();
            }
        }
    }
}
