package dev.terrace.store.internal.folder;

import static dev.terrace.store.internal.folder.TestWorlds.clockOf;
import static dev.terrace.store.internal.folder.TestWorlds.contentOf;
import static dev.terrace.store.internal.folder.TestWorlds.crashed;
import static dev.terrace.store.internal.folder.TestWorlds.plainCopy;
import static dev.terrace.store.internal.folder.TestWorlds.playUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crash leaves a write-ahead log, which must be replayed on its own database and on no other. */
class CrashedWorldTest {
    private static final int PAGE_BYTES = 4096;

    @TempDir
    Path temp;

    private WorldFolder world;

    @BeforeEach
    void createWorld() {
        world = TestWorlds.create(temp.resolve("world"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "backup",
                "backup since the start",
                "earlier plain copy",
                "latest plain copy",
                "other world",
                "empty file"
            })
    void aDatabaseThatIsCopiedOverItIsRefusedUntouched(String kind) throws IOException {
        playUntil(world, 1);
        plainCopy(world, temp.resolve("earlier plain copy"));
        world.copyTo(temp.resolve("backup"));
        playUntil(world, 2);
        plainCopy(world, temp.resolve("latest plain copy"));
        TestWorlds.create(temp.resolve("other world"));
        Files.createFile(Files.createDirectory(temp.resolve("empty file")).resolve("world.db"));
        WorldFolder crashed;
        try (WorldStore store = world.open()) {
            store.commit(3, List.of());
            world.copyTo(temp.resolve("backup since the start"));
            store.commit(4, List.of());
            crashed = plainCopy(world, temp.resolve("crashed"));
        }

        plainCopy(new WorldFolder(temp.resolve(kind)), crashed.path());
        Map<Path, ContentHash> before = contentOf(crashed);

        assertThat(List.<Runnable>of(
                        crashed::open,
                        crashed::openToRead,
                        () -> crashed.copyTo(temp.resolve("copy")),
                        () -> crashed.putMap(TestWorlds.map("cave", "rock")::copyTo),
                        () -> crashed.moveOut(tables -> {})))
                .allSatisfy(use -> assertThatThrownBy(use::run)
                        .hasMessageContaining("world.db: it was replaced or damaged after a crash, and world.db-wal"));
        assertThat(contentOf(crashed)).isEqualTo(before);
    }

    @Test
    void theCopyOpensOnceTheLogIsMovedAway() throws IOException {
        playUntil(world, 1);
        world.copyTo(temp.resolve("backup"));
        WorldFolder crashed = crashed(world, 2, temp.resolve("crashed"));
        plainCopy(new WorldFolder(temp.resolve("backup")), crashed.path());

        Files.move(crashed.path().resolve("world.db-wal"), temp.resolve("old log"));

        assertThat(clockOf(crashed)).isEqualTo(1);
    }

    @Test
    void itsOwnLogIsReplayedBeforeAndAfterCheckpoints() throws Exception {
        try (WorldStore store = world.open()) {
            for (int tick = 1; tick <= 6; tick++) {
                store.commit(tick, List.of());
                if (tick % 3 == 0) {
                    TestWorlds.sql(world, "PRAGMA wal_checkpoint(PASSIVE)");
                }
                WorldFolder crashed = plainCopy(world, temp.resolve("crash " + tick));

                assertThat(clockOf(crashed)).isEqualTo(tick);
                try (WorldStore again = crashed.open()) {
                    assertThat(again.clockTicks()).isEqualTo(tick);
                }
            }
        }
    }

    @Test
    void itsOwnLogIsReplayedAfterACheckpointWasCutShort() throws Exception {
        WorldFolder crashed;
        try (WorldStore store = world.open()) {
            store.commit(7, List.of());
            store.accounts().ban(new Accounts.Ban("mallory", "long ".repeat(PAGE_BYTES)));
            crashed = plainCopy(world, temp.resolve("crashed"));
        }
        byte[] checkpointed = Files.readAllBytes(world.path().resolve("world.db"));

        // A checkpoint writes its pages in ascending order.
        for (int pages = 1; pages <= checkpointed.length / PAGE_BYTES; pages += 4) {
            Files.write(
                    crashed.path().resolve("world.db"),
                    Arrays.copyOf(checkpointed, pages * PAGE_BYTES),
                    StandardOpenOption.WRITE);

            assertThat(clockOf(crashed)).as("after %d pages", pages).isEqualTo(7);
        }
    }

    @Test
    void aTornCommitIsDroppedAndTheRestIsReplayed() throws IOException {
        WorldFolder crashed;
        try (WorldStore store = world.open()) {
            store.commit(1, List.of());
            store.commit(2, List.of());
            crashed = plainCopy(world, temp.resolve("crashed"));
        }
        Path log = crashed.path().resolve("world.db-wal");
        byte[] bytes = Files.readAllBytes(log);
        bytes[bytes.length - 1] ^= 1;
        Files.write(log, bytes);

        assertThat(clockOf(crashed)).isEqualTo(1);
    }

    @Test
    void aLogThatAnotherProgramLeftIsReplayed() throws Exception {
        try (Connection program = TestWorlds.connect(world);
                Statement statement = program.createStatement()) {
            statement.execute("UPDATE access SET revision = 77");

            try (WorldStore store = plainCopy(world, temp.resolve("crashed")).open()) {
                assertThat(store.accounts().revision()).isEqualTo(77);
            }
        }
    }
}
