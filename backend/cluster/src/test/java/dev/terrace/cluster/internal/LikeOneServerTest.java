package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.Channel;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a single server keeps, a cluster keeps too. One node will do, since each of its maps has a server of its own. */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LikeOneServerTest {
    private static final int MAPS = 10;
    private static final DataKey<Boolean> HAS_GIFT = new DataKey<>("gift", Boolean.class, false, Audience.NOBODY);
    private static final DataKey<Integer> GOLD = new DataKey<>("gold", Integer.class, 0, Audience.NOBODY);
    private static final DataKey<Integer> GEMS = new DataKey<>("gems", Integer.class, 0, Audience.NOBODY);
    private static final Channel<Integer> COUNT = new Channel<>("count", Integer.class);
    private static final TileType MOSS = TileType.of("cave/0,0", null, Traits.GROUND);

    private final List<String> stoppedMaps = new CopyOnWriteArrayList<>();
    private final List<String> received = new CopyOnWriteArrayList<>();
    private final List<String> startedMaps = new CopyOnWriteArrayList<>();
    private final Set<String> mapsWithRaisedFlag = ConcurrentHashMap.newKeySet();
    private TestDatabase postgres;
    private WorldDatabase database;
    private TerraceNode node;
    private String address;
    private Crowd crowd;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        postgres = new TestDatabase();
        WorldFolder world = Ring.create(folder.resolve("world"), MAPS);
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"), "idle_seconds = 1");
        node = TerraceNode.start(world.path(), file, () -> this::rules);
        address = node.listen("127.0.0.1", 0);
        crowd = new Crowd(null);
    }

    @AfterAll
    void stop() {
        if (crowd != null) {
            crowd.close();
            database.close();
            node.close();
        }
    }

    private void rules(GameWorld game) {
        String own = game.maps().stream()
                .filter(GameMap::runsHere)
                .map(GameMap::name)
                .findFirst()
                .orElse("");
        startedMaps.add(own);
        game.on(GameEvent.Stopping.class, stopping -> {
            stoppedMaps.add(own);
            if (!own.isEmpty()) {
                game.table("stops", Long.class).add(own, 1);
            }
        });
        game.addCommand(
                "/go MAP", UserRole.PLAYER, (player, words) -> player.teleport(mapOf(game, words), CellPos.ORIGIN));
        game.on(GameEvent.Chatting.class, chat -> received.add(chat.text()));
        game.onMessage(COUNT, (player, number) -> received.add("message " + number));
        addTimers(game, own);
        addObjectCommands(game);
        addQuestions(game);
        game.addCommand(
                "/haunt MAP",
                UserRole.PLAYER,
                (player, words) -> mapOf(game, words).spawn(NpcKind.of("ghost", "npc"), new CellPos(1, 3, 0)));
        game.addCommand(
                "/summon",
                UserRole.PLAYER,
                (player, words) -> player.map().spawn(NpcKind.of("imp", "npc"), new CellPos(1, 3, 0)));
        game.addCommand(
                "/lodge",
                UserRole.PLAYER,
                (player, words) -> player.teleport(game.openInstance(game.map("map 7"), "lodge"), CellPos.ORIGIN));
        game.addCommand(
                "/prepare NAME",
                UserRole.PLAYER,
                (player, words) -> game.openInstance(game.startMap(), words.get(0))
                        .spawn(NpcKind.of("bat", "npc"), new CellPos(1, 3, 0)));
        game.addCommand(
                "/enter NAME",
                UserRole.PLAYER,
                (player, words) -> player.teleport(game.openInstance(game.startMap(), words.get(0)), CellPos.ORIGIN));
        game.addCommand(
                "/dim MAP",
                UserRole.PLAYER,
                (player, words) -> mapOf(game, words).setLight(0, new AmbientLight(40, 0x8090ff), 0));
    }

    private void addTimers(GameWorld game, String own) {
        GameMap target = game.map("map 1");
        game.addCommand("/gift", UserRole.PLAYER, (player, words) -> player.set(HAS_GIFT, true));
        game.every(
                1,
                () -> game.players().stream()
                        .filter(player -> player.get(HAS_GIFT))
                        .forEach(player -> {
                            put(target, "gift");
                            player.set(HAS_GIFT, false);
                        }));
        game.every(1, () -> {
            if (game.startMap().runsHere() && mapsWithRaisedFlag.remove(own)) {
                put(target, "flag");
            }
        });
        game.after(1, () -> game.maps().forEach(map -> map.spawn(NpcKind.of("keeper", "npc"), new CellPos(1, 9, 0))));
        game.every(5, () -> {
            if (target.object("gift") != null) {
                game.players().forEach(player -> player.tell("the gift is there"));
            }
        });
    }

    private static void addObjectCommands(GameWorld game) {
        game.addCommand(
                "/misplace MAP",
                UserRole.PLAYER,
                (player, words) -> mapOf(game, words).edit(Edit.setCell(CellPos.ORIGIN, 0, TileStack.of("lava"))));
        game.addCommand("/extend MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = mapOf(game, words);
            map.edit(new Edit.PutTileTypes(List.of(MOSS)));
            map.edit(Edit.setCell(new CellPos(9, 9, 0), 0, TileStack.of(MOSS.name())));
        });
        // An instance's server has no mirror, so what this copy reads of it is sure to be out of date.
        game.on(GameEvent.InstanceOpened.class, opened -> {
            opened.instance().set(1, GOLD, 1);
            game.broadcast("the " + opened.instance().name() + " is open");
        });
        game.addCommand("/vault", UserRole.PLAYER, (player, words) -> player.teleport(vaultOf(game), CellPos.ORIGIN));
        game.addCommand(
                "/stock", UserRole.PLAYER, (player, words) -> vaultOf(game).set(1, GEMS, 2));
        game.addCommand(
                "/rob", UserRole.PLAYER, (player, words) -> vaultOf(game).set(1, GOLD, 1));
        game.addCommand("/count", UserRole.PLAYER, (player, words) -> {
            Map<String, Property> data = player.map().object(1).properties();
            player.tell(GOLD.read(data) + " gold, " + GEMS.read(data) + " gems");
        });
        game.on(
                GameEvent.EditRefused.class,
                refused -> game.players()
                        .forEach(player -> player.tell(refused.map().name() + ": " + refused.reason())));
    }

    private static void addQuestions(GameWorld game) {
        Map<String, Function<GameMap, Object>> questions = Map.of(
                "once", map -> map.once("chest"),
                "npc", map -> map.npc("boss"),
                "near", map -> map.actorsNear(CellPos.ORIGIN, 5),
                "data", map -> map.get(GEMS),
                "timer", map -> map.ticksUntil("end"),
                "objects", GameMap::objects,
                "object", map -> map.object(1));
        Map<String, Supplier<GameMap>> maps = Map.of(
                "stored", () -> game.map("map 1"),
                "named", () -> game.openInstance(game.map("map 1"), "lair"),
                "new", () -> game.openInstance(game.map("map 1")));
        game.addCommand("/ask MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = maps.get(words.get(0)).get();
            player.tell(words.get(0) + " answers " + answered(questions, map));
            game.after(1, () -> player.tell(words.get(0) + " then answers " + answered(questions, map)));
        });
    }

    private static List<String> answered(Map<String, Function<GameMap, Object>> questions, GameMap map) {
        List<String> answered = new ArrayList<>();
        new TreeMap<>(questions).forEach((name, question) -> {
            try {
                var unused = question.apply(map);
                answered.add(name);
            } catch (TerraceException e) {
                assertThat(e).hasMessageContainingAll("runs on another server", "saved timer");
            }
        });
        return answered;
    }

    private static GameMap vaultOf(GameWorld game) {
        return game.openInstance(game.map("map 2"), "vault");
    }

    private static GameMap mapOf(GameWorld game, List<String> words) {
        return game.map("map " + words.get(0));
    }

    private static void put(GameMap map, String name) {
        map.edit(new Edit.PutObject(MapObject.inCell(map.newObjectId(), CellPos.ORIGIN, 0, null, new Role.Scenery())
                .withName(name)));
    }

    @Test
    void aTimerOfTheStartChangesAnotherMapForItsPlayersOrItsMapAndDoublesNothing() {
        Guest giver = crowd.join(address, "giver", "");

        giver.client.say("/gift");
        mapsWithRaisedFlag.add("map 0");

        crowd.runUntil("both are stored", () -> objectNamesOn("map 1").size() >= 2);
        hear(giver, "the gift is there");
        go(giver, 1);
        see(giver, "keeper");
        assertThat(objectNamesOn("map 1")).containsExactlyInAnyOrder("gift", "flag");
        assertThat(namesSeenBy(giver)).containsOnlyOnce("keeper");
        giver.client.close();
    }

    @Test
    void anotherMapAnswersOnlyWhatThisCopyCanKnow() {
        Guest asker = crowd.join(address, "asker", "");

        List.of("stored", "named", "new").forEach(map -> asker.client.say("/ask " + map));

        crowd.runUntil(
                "it has all answers",
                () -> asker.heard.stream()
                                .filter(line -> line.contains(" answers "))
                                .count()
                        == 6);
        assertThat(asker.heard)
                .contains(
                        "stored answers [data, object, objects, timer]",
                        "stored then answers [data, object, objects, timer]",
                        "named answers []",
                        "named then answers []",
                        "new answers [data, object, objects, timer]",
                        "new then answers []");
        asker.client.close();
    }

    @Test
    void anEditThatDoesNotFitAnotherMapThrowsAtOnce() {
        Guest mason = crowd.join(address, "mason", "");

        mason.client.say("/misplace 2");

        hear(mason, "map map 2 has no tile type named lava");
        mason.client.close();
    }

    @Test
    void changesOfAnObjectOnAnotherMapAreMergedAndTheGameHearsOfAConflict() {
        Guest guard = crowd.join(address, "guard", "");
        Guest thief = crowd.join(address, "thief", "");
        guard.client.say("/vault");
        hear(thief, "the vault is open");
        crowd.runUntil("the guard is there", () -> guard.isOn("vault"));

        thief.client.say("/stock");
        thief.client.say("/rob");

        hear(thief, "vault: someone else has changed object 1, and it is left as it is");
        guard.client.say("/count");
        hear(guard, "1 gold, 2 gems");
        guard.client.close();
        thief.client.close();
    }

    @Test
    void whatAPlayerSendsDuringAHandOverArrivesOnceAndInOrder() {
        Guest talker = crowd.join(address, "talker", "");
        List<String> sent = new ArrayList<>();
        Runnable talk = () -> {
            talker.client.say("line " + sent.size());
            sent.add("line " + sent.size());
            talker.client.send(COUNT, sent.size());
            sent.add("message " + sent.size());
        };

        talker.client.say("/go 3");
        talk.run();
        talker.update();
        crowd.runUntil("the old server has let it go", () -> hasKeeper("talker", "map 3"));
        talk.run();
        crowd.runUntil("it is sent on", () -> talker.client.isResuming() || talker.isOn("map 3"));
        talk.run();
        crowd.runUntil("it has arrived", () -> talker.isOn("map 3"));
        talker.client.say("over");
        hear(talker, "talker: over");
        talker.client.say("out");
        hear(talker, "talker: out");

        assertThat(received).containsOnlyOnceElementsOf(sent).containsSubsequence("line 0", "line 2", "line 4", "over");
        talker.client.close();
    }

    @Test
    void aMapWithAnUnsavedNpcDoesNotIdleAndOneThatIdlesKeepsItsLight() {
        Guest medium = crowd.join(address, "medium", "");

        medium.client.say("/haunt 4");
        crowd.runUntil("that map has started", () -> startedMaps.contains("map 4"));
        for (int stops = 1; stops <= 2; stops++) {
            int wanted = stops;
            medium.client.say("/dim 5");
            crowd.runUntil("another map has idled", () -> Collections.frequency(stoppedMaps, "map 5") == wanted);
        }

        assertThat(stoppedMaps).doesNotContain("map 4");
        go(medium, 4);
        see(medium, "ghost");
        go(medium, 5);
        assertThat(medium.client.map().lights().levelAt(0, System.nanoTime())).isEqualTo(40);
        medium.client.close();
    }

    @Test
    void anInstanceDoesNotIdleBeforeItsFirstPlayerHasHadTimeToCome() {
        Guest caver = crowd.join(address, "caver", "");
        caver.client.say("/prepare den");
        crowd.runUntil("it runs", () -> database.maps().containsKey("den"));

        caver.client.say("/enter porch");
        crowd.runUntil("it is in another", () -> caver.isOn("porch"));
        go(caver, 0);
        crowd.runUntil("that one has idled", () -> !database.maps().containsKey("porch"));

        assertThat(database.maps()).containsKey("den");
        caver.client.say("/enter den");
        see(caver, "bat");
        caver.client.close();
    }

    @Test
    void aChangeOfATilesetReachesEveryMapThatHasIt() {
        Guest artist = builder("artist");
        TileType solid = TileType.of(MOSS.name(), null, Traits.WALL);
        artist.client.say("/extend 2");
        crowd.runUntil("another map has the tile", () -> mossOn("map 2") != null);
        List<String> answers = new ArrayList<>();

        Edit.SwapTiles swap = new Edit.SwapTiles(new TileCatalog(List.of(MOSS)), new TileCatalog(List.of(solid)));
        artist.client.building().upload(MapCodec.toUpload(swap), new EditorCommand.ChangeTileset("cave"), answers::add);

        crowd.runUntil("it is answered", () -> !answers.isEmpty());
        assertThat(answers).containsOnlyNulls();
        crowd.runUntil("it has changed there", () -> solid.equals(mossOn("map 2")));
        assertThat(mossOn("map 1")).isNull();
        artist.client.close();
    }

    @Test
    void anImportKeepsTheLastTickAndTheUnsavedNpcsOfItsMapAndLeavesItsInstancesAsTheyAre() {
        Guest tenant = crowd.join(address, "tenant", "");
        Guest lodger = crowd.join(address, "lodger", "");
        go(tenant, 7);
        lodger.client.say("/lodge");
        crowd.runUntil("it is in the instance", () -> lodger.isOn("lodge"));
        for (Guest guest : List.of(tenant, lodger)) {
            guest.client.say("/summon");
            see(guest, "imp");
        }

        database.putMap(withStatue(7)::copyTo);

        assertThat(database.openToRead().row("stops", "map 7", List.of())).isEqualTo(new Property.Whole(1));
        crowd.runUntil("it sees the new map", () -> tenant.isOn("map 7") && seesStatue(tenant));
        see(tenant, "imp");
        crowd.runUntil("the instance runs again", () -> Collections.frequency(startedMaps, "lodge") == 2);
        lodger.client.say("back");
        hear(lodger, "lodger: back");
        see(lodger, "imp");
        assertThat(seesStatue(lodger)).isFalse();
        assertThat(List.of(tenant, lodger)).noneMatch(guest -> guest.wasLost);
        tenant.client.close();
        lodger.client.close();
    }

    @Test
    void aMapStaysDownForAnImportUntilTheImporterHasDied() throws SQLException {
        Guest seer = crowd.join(address, "seer", "");
        seer.client.say("/haunt 8");
        crowd.runUntil("the map has started", () -> startedMaps.contains("map 8"));
        go(seer, 8);
        see(seer, "ghost");
        go(seer, 0);

        try (Connection blocker = postgres.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT FROM maps WHERE name = 'map 8' FOR KEY SHARE");
            CompletableFuture<?> importing = CompletableFuture.runAsync(() -> database.putMap(withStatue(8)::copyTo));
            crowd.runUntil("the map has stopped", () -> stoppedMaps.contains("map 8"));
            seer.client.say("/dim 8");
            seer.client.say("/dim 9");
            crowd.runUntil("another map has started and idled", () -> stoppedMaps.contains("map 9"));
            assertThat(startedMaps).containsOnlyOnce("map 8");

            statement.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))");
            crowd.runUntil("the import has failed", importing::isCompletedExceptionally);
        }

        crowd.runUntil("the map runs again", () -> Collections.frequency(startedMaps, "map 8") == 2);
        go(seer, 8);
        see(seer, "ghost");
        assertThat(seesStatue(seer)).isFalse();
        seer.client.close();
    }

    @Test
    void anImportThatIsTooLargeForANodeIsRefusedByItsLimit() throws SQLException {
        MemoryMap large = Ring.map(MAPS, MAPS + 1);
        large.finish(
                large.definition(),
                IntStream.rangeClosed(1, 3000)
                        .mapToObj(id -> CoinGame.coin(id, "coin"))
                        .toList());
        postgres.sql("UPDATE nodes SET heap_bytes = heap_bytes / 1000000 + 2000000");

        assertThatThrownBy(() -> database.putMap(large::copyTo))
                .hasMessageContainingAll("the node at " + address, "limit of 1 MiB", "70% of Java's heap");

        assertThat(database.maps()).doesNotContainKey(Ring.mapName(MAPS));
        database.putMap(Ring.map(MAPS, MAPS + 1)::copyTo);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aNodeStopsCleanlyJustAfterItsMapsWereDeletedOrReplaced() {
        Guest wrecker = builder("wrecker");
        go(wrecker, 6);
        crowd.join(address, "bystander", "");

        wrecker.client.building().request(new EditorCommand.DeleteMap("map 6", UUID.randomUUID(), null), refusal -> {});
        crowd.runUntil("it is deleted", () -> !database.maps().containsKey("map 6"));
        database.putMap(Ring.map(0, MAPS)::copyTo);

        assertThatCode(node::close).doesNotThrowAnyException();
        assertThat(database.openToRead().row("stops", "map 6", List.of())).isNotNull();
    }

    private static MemoryMap withStatue(int index) {
        MemoryMap map = Ring.map(index, MAPS);
        map.finish(
                map.definition(),
                List.of(MapObject.inCell(99, CellPos.ORIGIN, 0, Tile.of("floor"), new Role.Scenery())));
        return map;
    }

    private static boolean seesStatue(Guest guest) {
        return guest.client.map().objects().all().stream().anyMatch(object -> object.role() instanceof Role.Scenery);
    }

    private Guest builder(String name) {
        database.openToRead().accounts().put(Ring.account(name, UserRole.BUILDER));
        return crowd.join(address, name, Ring.PASSWORD);
    }

    private void go(Guest guest, int map) {
        guest.client.say("/go " + map);
        crowd.runUntil("it is on map " + map, () -> guest.isOn(Ring.mapName(map)));
    }

    private void hear(Guest guest, String line) {
        crowd.runUntil("it hears " + line, () -> guest.heard.contains(line));
    }

    private void see(Guest guest, String name) {
        crowd.runUntil("it sees " + name, () -> namesSeenBy(guest).contains(name));
    }

    private static List<String> namesSeenBy(Guest guest) {
        return guest.client.actors().all().stream().map(RemoteActor::name).toList();
    }

    private boolean hasKeeper(String player, String map) {
        return database.ownership().isOwnedBy(player, MapAddress.ofStored(map));
    }

    private List<String> objectNamesOn(String map) {
        return database.openToRead().map(map).objects().stream()
                .map(MapObject::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private TileType mossOn(String map) {
        return database.openToRead().map(map).definition().tiles().find(MOSS.name());
    }
}
