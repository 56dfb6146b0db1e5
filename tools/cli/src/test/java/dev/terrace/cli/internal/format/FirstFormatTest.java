package dev.terrace.cli.internal.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every release must open the committed world of format 1, and find all of it. */
class FirstFormatTest {
    @TempDir
    Path folder;

    private WorldFolder world;

    @BeforeEach
    void copyTheWorld() throws IOException {
        world = FirstFormat.copy(FirstFormat.COMMITTED, folder.resolve("world"));
    }

    @Test
    void everyRecordReadsAsItWasWritten() {
        try (WorldStore store = world.open()) {
            assertWhole(store);
            assertThat(store.recentEdits()).containsExactly(FirstFormat.EDIT);
        }
        assertThat(world.settings())
                .extracting(
                        "startMap",
                        "maxPlayers",
                        "stepTicks",
                        "viewRadiusCells",
                        "viewDistanceCells",
                        "chunkMemoryMib",
                        "access.guests",
                        "access.maxConnectionsPerAddress",
                        "access.allowedOrigins")
                .containsExactly("town", 12, 3, 20, 96, 64, false, 5, List.of("https://example.org"));
    }

    @Test
    void inPostgresqlItMigratesWholeOnceNoOlderNodeRuns() throws IOException, SQLException {
        String url = System.getenv("TERRACE_TEST_DATABASE");
        assumeTrue(
                url != null || Boolean.getBoolean("terrace.skipIsFailure"),
                "it needs PostgreSQL; run: backend/cluster/postgres mvn verify");
        String schema = "first_" + UUID.randomUUID().toString().replace("-", "");
        DatabaseAddress address = DatabaseAddress.parse(url, schema, 4);
        Files.delete(world.path().resolve("world.db"));
        Files.writeString(world.path().resolve(WorldFolder.CLUSTER_ID), "7ab659d1-6b6f-47de-a2ec-df0365dafb69");
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:" + url.replace("terrace@", ""),
                        "terrace",
                        System.getenv(DatabaseAddress.PASSWORD_VARIABLE));
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE SCHEMA " + schema + "; SET search_path = " + schema);
            sql.execute(Files.readString(Path.of("src/test/worlds/format-1.sql")));
            sql.execute("INSERT INTO nodes VALUES ('old', '', '', 'infinity')");

            assertThatThrownBy(() -> new WorldDatabase(world, address)).hasMessageContaining("older release");
            sql.execute("DELETE FROM nodes");

            try (WorldDatabase database = new WorldDatabase(world, address);
                    WorldStore store = database.openToRead()) {
                assertWhole(store);
                // This is how a node of the first release saves a player.
                assertThatThrownBy(() -> sql.execute("INSERT INTO players VALUES ('Bo', '{}')"))
                        .isInstanceOf(SQLException.class);
                database.moveOut();
            }
        }
        everyRecordReadsAsItWasWritten();
    }

    @Test
    void theTilesetsOfItsMapsBecomeTheWorlds() throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + world.path().resolve("world.db"));
                Statement sql = connection.createStatement()) {
            sql.execute("UPDATE maps SET definition = replace(definition, '\"void\"', '\"old/0,0\"')");
        }

        try (WorldStore store = world.open()) {
            assertThat(store.tilesets()).extracting(Tileset::name).containsExactly("old");
            assertThat(store.map("town").definition().tiles().find("old/0,0"))
                    .isEqualTo(store.tilesets().get(0).tiles().types().get(0));
        }
    }

    @Test
    void itsMapsAreNotReplacedUnaskedAndKeepTheirGamesData() {
        List<MapObject> bare = FirstFormat.objects().stream()
                .map(object -> object.withProperties(Map.of()))
                .toList();
        Consumer<MapSink> source = sink -> sink.finish(FirstFormat.town(), bare);

        assertThatThrownBy(() -> world.putMap(new ImportRequest(List.of("town.tmx"), false), source))
                .hasMessageContaining("--replace");
        world.putMap(new ImportRequest(List.of("town.tmx"), true), source);
        try (WorldStore store = world.openToRead()) {
            assertThat(store.map("town").objects()).isEqualTo(FirstFormat.objects());
        }

        world.restoreSnapshot(1);
        everyRecordReadsAsItWasWritten();
    }

    private static void assertWhole(WorldStore store) {
        MapSource town = store.map("town");
        assertThat(store.mapNames()).containsExactly("town", "sea");
        assertThat(town.definition()).isEqualTo(FirstFormat.town());
        assertThat(store.map("sea").definition()).isEqualTo(FirstFormat.sea());
        assertThat(town.objects()).isEqualTo(FirstFormat.objects());
        assertThat(town.chunk(FirstFormat.CHUNK_POS)).isEqualTo(FirstFormat.chunk());
        assertThat(store.asset(FirstFormat.IMAGE)).isEqualTo(FirstFormat.png());
        assertThat(store.player("Ada")).isEqualTo(FirstFormat.player());
        assertThat(store.memory("Ada", "town", FirstFormat.CHUNK_POS).unpack()).isEqualTo(FirstFormat.memory());
        assertThat(store.accounts().find("ada").role()).isEqualTo("BUILDER");
        assertThat(store.accounts().bans()).containsExactly(FirstFormat.BAN);
        assertThat(store.clockTicks()).isEqualTo(FirstFormat.CLOCK_TICKS);
        assertThat(store.verify()).isEmpty();
    }

    @Test
    void itsAccountLogsInWhereItLeft() {
        try (SteppedWorld served = new SteppedWorld(world, StockGame.of(world.path()))) {
            SteppedPlayer ada = served.join(ClientOptions.of("ada").withPassword(FirstFormat.PASSWORD));

            assertThat(ada.self().position()).isEqualTo(FirstFormat.player().position());
            assertThat(ada.client().isBuilder()).isTrue();
        }
    }
}
