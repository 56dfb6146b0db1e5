package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.postgres.PlayerOwnership;
import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.cluster.internal.postgres.WorldMirror;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PostgresStoreTest extends StoreContract {
    private static final MapAddress MAIN = MapAddress.ofStored("main");
    private static final List<Write> A_PLAYER =
            List.of(new Write.Player(ActorState.newcomer("a", "main", CellPos.ORIGIN)));

    private TestDatabase postgres;
    private WorldDatabase database;

    @Override
    WorldHome settle() {
        postgres = new TestDatabase();
        WorldDatabase.moveIn(folder, postgres.address());
        database = new WorldDatabase(folder, postgres.address());
        return database;
    }

    @Override
    WorldStore open(String map) {
        return take(MapAddress.ofStored(map));
    }

    /** As a node that is on the roll and has never answered, so that the clock stands still. */
    private PostgresStore take(MapAddress map) {
        try {
            sql("INSERT INTO nodes VALUES ('taker', '', '', '-infinity') ON CONFLICT DO NOTHING");
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
        return database.take(map, "taker");
    }

    @Override
    void sql(String sql) throws SQLException {
        postgres.sql(sql);
    }

    @Override
    String planOf(String query) throws SQLException {
        return textOf(postgres.connect(), "EXPLAIN " + query);
    }

    @Test
    void mapsThatAddToTheSameRowsAtOnceLoseNothing() {
        List<PostgresStore> stores = Stream.of("a", "b", "c")
                .map(name -> take(new MapAddress(name, "main")))
                .toList();
        int rounds = 15;

        stores.stream()
                .map(store -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, rounds)
                                .forEach(round ->
                                        store.commit(round, List.of(adding(Map.of("all", 1L, "new" + round, 1L))))),
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);

        List<Map.Entry<String, Property>> rows = stores.get(0).topRows("scores", 99, List.of());
        assertThat(rows.get(0)).isEqualTo(Map.entry("all", new Property.Whole(3L * rounds)));
        assertThat(rows.subList(1, rows.size()))
                .extracting(Map.Entry::getValue)
                .hasSize(rounds)
                .containsOnly(new Property.Whole(3));
    }

    @Test
    void aMirrorFollowsCommitsAndImportsHoweverFarBehindItIs() {
        PostgresStore owner = take(MAIN);
        try (WorldMirror mirror = database.mirror()) {
            Runnable check = () -> {
                mirror.refresh();
                MirroredMap copy = mirror.latest().maps().get("main");
                assertThat(copy.definition()).isEqualTo(owner.map("main").definition());
                assertThat(copy.objects())
                        .containsExactlyInAnyOrderElementsOf(owner.map("main").objects());
                assertThat(copy.entries()).containsExactlyInAnyOrderElementsOf(owner.mapEntries("main"));
            };
            int id = 100;
            for (int commits : List.of(1, 3, ClusterLimits.LOGGED_COMMITS + 1)) {
                for (int i = 0; i < commits; i++, id++) {
                    owner.commit(
                            id,
                            List.of(
                                    new Write.Thing("main", id, CoinGame.coin(id, "coin")),
                                    new Write.Thing("main", id - 2, null),
                                    new Write.Entry("main", MapEntry.timer("t" + id, id, null)),
                                    new Write.Entry("main", MapEntry.removal(MapEntry.Kind.TIMER, "t" + (id - 2)))));
                }
                check.run();
            }
            owner.commit(id, List.of(new Write.Definition(map("main", "rock").definition())));
            check.run();
            MapSnapshot.Label label = new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "kept");
            owner.commit(id, List.of(new Write.Snapshot("main", label)));
            owner.commit(id, List.of(new Write.Thing("main", id, CoinGame.coin(id, "coin"))));
            check.run();
            owner.commit(
                    id,
                    List.of(new Write.Restore(
                            "main",
                            owner.snapshotContent(label.key(), null),
                            new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "replaced"))));
            check.run();
            home.putMap(map("main", "sand")::copyTo);
            check.run();
        }
    }

    @Test
    void aFormerOwnerCanWriteNothing() {
        PostgresStore former = take(MAIN);
        PostgresStore present = take(MAIN);

        assertThatThrownBy(() -> former.commit(1, A_PLAYER)).hasMessageContaining("has another owner now");
        assertThat(present.player("a")).isNull();
        assertThatThrownBy(() -> database.take(MAIN, "given up")).hasMessageContaining("out of the cluster");
        present.commit(1, A_PLAYER);
        assertThat(present.player("a")).isNotNull();
    }

    @Test
    void anOwnerThatSleepsInTheMiddleOfACommitHoldsNobodyUp() throws SQLException {
        take(MAIN);
        try (Connection sleeper = postgres.connect();
                Statement statement = sleeper.createStatement()) {
            sleeper.setAutoCommit(false);
            statement.execute("UPDATE owners SET ticks = 5");
            statement.execute("INSERT INTO players VALUES ('a', 'stale', 0)");

            take(MAIN).commit(6, A_PLAYER);

            assertThatThrownBy(sleeper::commit).isInstanceOf(SQLException.class);
        }
        assertThat(home.openToRead().player("a").map()).isEqualTo("main");
    }

    @Test
    void anImportEndsTheTenureOfTheMapAndOfItsInstances() {
        List<PostgresStore> owners = List.of(take(MAIN), take(new MapAddress("copy", "main")));
        assertThat(database.maps()).containsOnlyKeys("main", "copy");

        home.putMap(map("main", "sand")::copyTo);

        owners.forEach(
                owner -> assertThatThrownBy(() -> owner.commit(1, A_PLAYER)).hasMessageContaining("was replaced"));
    }

    @Test
    void anInstanceThatHasStoppedForAnImportOfItsTemplateIsListedAllTheWhile() {
        MapAddress copy = new MapAddress("copy", "main");
        PostgresStore owner = take(copy);
        owner.commit(1, List.of(new Write.MovingMap(copy, "{}")));
        owner.release();

        home.putMap(map("main", "sand")::copyTo);

        assertThat(database.maps()).containsEntry("copy", copy);
    }

    @Test
    void anInstanceGivesWayToAnImportedMapOfItsNameAndLeavesItItsPlayers() {
        MapAddress instance = new MapAddress("cave", "main");
        PostgresStore owner = take(instance);
        owner.commit(
                1,
                List.of(
                        new Write.Player(ActorState.newcomer("a", "cave", CellPos.ORIGIN)),
                        new Write.HandOver("a", instance),
                        new Write.MovingMap(instance, "{}"),
                        new Write.Queued(new QueuedRequest("1", instance, "{}"), false)));

        home.putMap(map("cave", "rock")::copyTo);

        assertThat(database.ownership().settle("a", () -> "main")).isEqualTo(MapAddress.ofStored("cave"));
        assertThat(home.openToRead().mapsWithWork(0)).isEmpty();
        assertThatThrownBy(() -> owner.commit(2, A_PLAYER)).hasMessageContaining("another owner");
    }

    @Test
    @Tag("slow")
    void anImportGivesUpOnAnOwnerThatSleepsInTheMiddleOfACommit() throws SQLException {
        PostgresStore owner = take(MAIN);
        sql("UPDATE nodes SET seen = 'infinity', heap_bytes = 1e9");
        try (Connection sleeper = postgres.connect();
                Statement statement = sleeper.createStatement()) {
            sleeper.setAutoCommit(false);
            statement.execute("UPDATE owners SET ticks = 5");
            statement.execute("SELECT FROM maps FOR KEY SHARE");

            home.putMap(map("main", "sand")::copyTo);

            assertThatThrownBy(sleeper::commit).isInstanceOf(SQLException.class);
        }
        assertThatThrownBy(() -> owner.commit(6, A_PLAYER)).hasMessageContaining("was replaced");
        assertThat(home.openToRead().mapsWithWork(0)).containsExactly(MAIN);
        assertThat(database.takeUnlessPaused(MAIN, "taker")).isNotNull();
        assertThat(home.openToRead().mapsWithWork(0)).isEmpty();
    }

    @Test
    void noCommitFollowsOneThatHasFailedForGood() {
        PostgresStore store = take(MAIN);
        assertThatThrownBy(() -> store.commit(1, List.of(new Write.Tiles("nowhere", CHUNK, PackedChunk.EMPTY))))
                .isInstanceOf(TerraceException.class);

        assertThatThrownBy(() -> store.commit(2, A_PLAYER)).isInstanceOf(TerraceException.class);
        assertThat(store.hasFailed()).isTrue();
    }

    @Test
    void onlyACommitMovesAPlayerAndOneWhoseMapIsGoneGoesToTheStart() {
        home.putMap(map("cave", "rock")::copyTo);
        MapAddress cave = MapAddress.ofStored("cave");
        PlayerOwnership ownership = database.ownership();
        assertThat(ownership.settle("a", () -> "main")).isEqualTo(MAIN);
        assertThat(ownership.settle("a", () -> "cave"))
                .as("for a node with another start map")
                .isEqualTo(MAIN);

        PostgresStore owner = take(MAIN);
        owner.commit(1, List.of(new Write.HandOver("a", cave)));
        assertThat(List.of(ownership.isOwnedBy("a", MAIN), ownership.isOwnedBy("a", cave)))
                .containsExactly(false, true);

        owner.commit(
                2,
                List.of(new Write.DeleteMap(
                        "cave", new MapSnapshot.Label(UUID.randomUUID(), MapSnapshot.Kind.UNDO, "deleted"))));
        assertThat(ownership.settle("a", () -> "main")).isEqualTo(MAIN);
    }

    @Test
    void aWorldMovesBackWholeAndLivesInOnePlaceAtATime() {
        UUID edit = new UUID(1, 2);
        PostgresStore sleeper = take(MAIN);
        sleeper.commit(
                7,
                List.of(
                        A_PLAYER.get(0),
                        new Write.EditDone(edit),
                        new Write.Memory("a", "main", CHUNK, PackedMemory.EMPTY)));
        ContentHash upload = sleeper.putAsset(new byte[] {4, 5});
        sleeper.accounts().ban(new Accounts.Ban("eve", "spam"));
        assertThatThrownBy(folder::open).hasMessageContaining("was moved to a cluster");

        database.moveOut();

        try (WorldStore store = folder.open()) {
            assertThat(store.verify()).isEmpty();
            assertThat(store.map("main").objects())
                    .isEqualTo(map("main", "grass").objects());
            assertThat(store.recentEdits()).containsExactly(edit);
            assertThat(store.memory("a", "main", CHUNK)).isNotNull();
            assertThat(store.asset(upload)).containsExactly(4, 5);
            assertThat(store.accounts().banOf("eve")).isNotNull();
            assertThat(store.clockTicks()).isEqualTo(7);
        }
        assertThatThrownBy(() -> sleeper.commit(8, A_PLAYER)).isInstanceOf(TerraceException.class);
        assertThatThrownBy(() -> new WorldDatabase(folder, postgres.address())).hasMessageContaining("moved back");

        WorldDatabase.moveIn(folder, postgres.address());
        assertThat(take(MAIN).recentEdits()).containsExactly(edit);
    }

    @Test
    void allThatAGameHasSavedMovesOutAndInAgain() {
        MapEntry timer = MapEntry.timer("bell", 7, null);
        MapEntry data = MapEntry.data("round", new Property.Text("a\0\u00e9"));
        QueuedRequest queued = new QueuedRequest("1", MapAddress.ofStored("other"), "a request");
        SavedNpc npc = new SavedNpc(new UUID(3, 4), ActorState.newcomer("Dragon", "main", CellPos.ORIGIN), 2);
        Write.Rows word = new Write.Rows(
                UUID.randomUUID(), Map.of("scores", Map.of("word", new RowChange.Put(new Property.Text("x")))));
        Consumer<WorldStore> check = store -> {
            assertThat(store.verify()).isEmpty();
            assertThat(store.npcs("main")).containsExactly(npc);
            assertThat(store.mapEntries("main")).containsExactlyInAnyOrder(timer, data);
            assertThat(store.queuedRequests("other")).containsExactly(queued);
            assertThat(store.deliveries(List.of("ADA"), 9).get("ADA")).hasSize(1);
            assertThat(store.row("scores", "word", List.of())).isEqualTo(new Property.Text("x"));
        };
        take(MAIN)
                .commit(
                        1,
                        List.of(
                                new Write.Npc("main", npc.id(), npc),
                                new Write.Entry("main", timer),
                                new Write.Entry("main", data),
                                new Write.Queued(queued, false),
                                delivering("1", "ada"),
                                word,
                                adding(Map.of("ada", 5L, "bob", -3L))));

        database.moveOut();
        try (WorldStore store = folder.open()) {
            check.accept(store);
            store.commit(2, List.of(adding(Map.of("bob", 9L))));
        }
        WorldDatabase.moveIn(folder, postgres.address());

        PostgresStore moved = take(MAIN);
        check.accept(moved);
        assertThat(moved.topRows("scores", 9, List.of()))
                .containsExactly(Map.entry("bob", new Property.Whole(6)), Map.entry("ada", new Property.Whole(5)));
    }

    @Test
    void aMoveOverwritesNoWorldAndWaitsForEveryServer() {
        WorldFolder other = new WorldFolder(temp.resolve("other"));
        other.putMap(map("cave", "rock")::copyTo);
        assertThatThrownBy(() -> WorldDatabase.moveIn(other, postgres.address()))
                .hasMessageEndingWith("there is a world already");
        assertThatThrownBy(() -> new WorldDatabase(other, postgres.address()))
                .hasMessageContaining("a world.db of its own");
        try (WorldStore served = other.open()) {
            assertThatThrownBy(() -> WorldDatabase.moveIn(other, new TestDatabase().address()))
                    .hasMessageEndingWith("stop it first");
            assertThat(served.mapNames()).containsExactly("cave");
        }

        database.heartbeats().othersOrFound(new NodeHeartbeats.Entry("id", "node", "address", 5), Map.of());
        assertThatThrownBy(database::moveOut).hasMessageEndingWith("stop every node first");
    }

    @Test
    void theFolderOfAnotherWorldOrOfNoneIsRefused() throws IOException {
        WorldFolder other = new WorldFolder(temp.resolve("other"));
        other.putMap(map("cave", "rock")::copyTo);
        WorldDatabase.moveIn(other, new TestDatabase().address());
        WorldFolder empty = new WorldFolder(Files.createDirectory(temp.resolve("empty")));

        for (WorldFolder wrong : List.of(other, empty)) {
            assertThatThrownBy(() -> new WorldDatabase(wrong, postgres.address()))
                    .hasMessageContaining("is not the folder of the world");
        }
    }

    @Test
    void theLeaseGoesToOneNodeOfTheRoll() {
        NodeHeartbeats heartbeats = database.heartbeats();
        Duration term = Duration.ofMinutes(1);
        Stream.of("a", "b").forEach(id -> heartbeats.othersOrFound(new NodeHeartbeats.Entry(id, id, id, 5), Map.of()));

        assertThat(List.of(heartbeats.tryToLease("l", "a", term), heartbeats.tryToLease("l", "b", term)))
                .containsExactly(true, false);
        heartbeats.release("l", "a");
        heartbeats.remove("b");
        assertThat(List.of(heartbeats.tryToLease("l", "b", term), heartbeats.beat("b")))
                .containsOnly(false);
    }

    @Test
    void aNewerFormatIsRefused() throws SQLException {
        sql("UPDATE format SET version = 99");

        assertThatThrownBy(() -> new WorldDatabase(folder, postgres.address()))
                .hasMessageContaining("format version 99");
    }
}
