package dev.terrace.cli.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A world of format 1 is migrated only by a writer, and only while no older release has it open. */
class FirstFormatUpgradeTest {
    @TempDir
    Path temp;

    private WorldFolder world;

    @BeforeEach
    void copyTheWorld() throws IOException {
        world = FirstFormat.copy(FirstFormat.COMMITTED, temp.resolve("world"));
    }

    @Test
    void readingAndBackingUpLeaveItInFormat1() throws Exception {
        WorldFolder backup = new WorldFolder(temp.resolve("backup"));
        WorldFolder restored = new WorldFolder(temp.resolve("restored"));
        world.copyTo(backup.path());
        restored.restoreFrom(world);

        for (WorldFolder each : List.of(world, backup, restored)) {
            try (WorldStore store = each.openToRead()) {
                assertThat(store.verify()).isEmpty();
                assertThat(store.player("Ada")).isEqualTo(FirstFormat.player());
                assertThat(store.accounts().all()).hasSize(1);
            }
            assertThat(formatOf(each)).isOne();
        }
        assertThat(world.path().resolve("world.db")).hasSameBinaryContentAs(FirstFormat.COMMITTED.resolve("world.db"));
    }

    @Test
    void itsObjectsCountAsAuthoredUnlessAScriptAddedThem() {
        try (WorldStore store = world.open()) {
            String map = store.mapNames().stream()
                    .filter(name -> !store.map(name).objects().isEmpty())
                    .findFirst()
                    .orElseThrow();
            MapObject leftover = store.map(map)
                    .objects()
                    .get(0)
                    .withId(777)
                    .withProperties(Map.of("added_by_script", new Property.Text("coins.lua")));
            store.commit(1, List.of(new Write.Thing(map, leftover.id(), leftover)));

            assertThat(store.madeByGames(map, store.map(map).objects())).containsExactly(leftover.id());
        }
    }

    @Test
    void underAnOlderServerItIsReadAndNotMigrated() throws Exception {
        try (Connection lock = connect(world, "world.lock", "BEGIN IMMEDIATE");
                Connection server = connect(world, "world.db", "UPDATE clock SET ticks = 99999");
                WorldStore store = world.openToRead()) {
            assertThat(store.clockTicks()).isEqualTo(99_999);
            assertThatThrownBy(() -> store.accounts().pardon(FirstFormat.BAN.subject()))
                    .hasMessageContaining("cannot be upgraded");
            assertThatThrownBy(() -> world.putMap(sink -> sink.finish(FirstFormat.sea(), List.of())))
                    .hasMessageContaining("cannot be upgraded");
            assertThat(formatOf(world)).isOne();
        }

        try (WorldStore store = world.openToRead()) {
            assertThat(store.accounts().pardon(FirstFormat.BAN.subject())).isTrue();
            assertThat(store.accounts().bans()).isEmpty();
        }
        assertThat(formatOf(world)).isEqualTo(2);
    }

    @Test
    void theLogOfAnOlderServerIsReplayedButNotOnItsBackup() throws Exception {
        world.copyTo(temp.resolve("backup"));
        WorldFolder crashed;
        try (Connection server = connect(world, "world.db", "INSERT INTO bans VALUES ('eve', hex(zeroblob(9000)))")) {
            crashed = FirstFormat.copy(world.path(), temp.resolve("crashed"));
        }
        WorldFolder overwritten = FirstFormat.copy(crashed.path(), temp.resolve("overwritten"));
        Files.copy(
                temp.resolve("backup/world.db"),
                overwritten.path().resolve("world.db"),
                StandardCopyOption.REPLACE_EXISTING);

        assertThatThrownBy(overwritten::open).hasMessageContaining("it was replaced or damaged after a crash");
        try (WorldStore store = crashed.open()) {
            assertThat(store.accounts().bans()).hasSize(2);
        }
    }

    @Test
    void anOlderBackupIsRefusedOverAWorldThatCrashedAfterItsUpgrade() throws IOException {
        world.copyTo(temp.resolve("backup"));
        WorldFolder crashed;
        try (WorldStore store = world.open()) {
            store.commit(1, List.of());
            crashed = FirstFormat.copy(world.path(), temp.resolve("crashed"));
        }
        Files.copy(
                temp.resolve("backup/world.db"),
                crashed.path().resolve("world.db"),
                StandardCopyOption.REPLACE_EXISTING);

        assertThatThrownBy(crashed::open).hasMessageContaining("it was replaced or damaged after a crash");
    }

    @Test
    void itsMapsComeToNameImagesWithoutMetadata() throws Exception {
        ByteArrayOutputStream leaky = new ByteArrayOutputStream();
        leaky.write(FirstFormat.png());
        leaky.write("the part that was cropped away".getBytes(US_ASCII));
        ContentHash old = ContentHash.of(leaky.toByteArray());
        Files.delete(world.path().resolve("assets/" + FirstFormat.IMAGE + ".png"));
        Files.write(world.path().resolve("assets/" + old + ".png"), leaky.toByteArray());
        connect(
                        world,
                        "world.db",
                        "UPDATE maps SET definition = replace(definition, '%s', '%s')"
                                .formatted(FirstFormat.IMAGE, old))
                .close();

        try (WorldStore store = world.openToRead()) {
            assertThat(store.verify()).isEmpty();
        }
        try (WorldStore store = world.open()) {
            assertThat(store.map("town").definition()).isEqualTo(FirstFormat.town());
            assertThat(store.asset(FirstFormat.IMAGE)).isEqualTo(FirstFormat.png());
            assertThat(store.verify()).isEmpty();
        }
    }

    /** Runs a statement as the older release would, and leaves the connection open. */
    private static Connection connect(WorldFolder folder, String file, String sql) throws SQLException {
        Connection connection = DriverManager.getConnection(
                "jdbc:sqlite:" + folder.path().resolve(file).toUri());
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
        return connection;
    }

    private static int formatOf(WorldFolder folder) throws SQLException {
        try (Connection connection = connect(folder, "world.db", "SELECT 1");
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("PRAGMA user_version")) {
            row.next();
            return row.getInt(1);
        }
    }
}
