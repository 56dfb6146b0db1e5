package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What is said while a player changes servers, and what is played just before a server stops, on two nodes. */
@Tag("slow")
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HandOverTest {
    private static final int MAPS = 20;
    private static final DataKey<Integer> TICKS = new DataKey<>("ticks", Integer.class, 0, Audience.NOBODY);

    private final Set<String> whoLeft = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> ticksAtStop = new ConcurrentHashMap<>();
    private WorldDatabase database;
    private TerraceNode first;
    private TerraceNode second;
    private String firstAddress;

    /** Its frames stand still while the others talk, which keeps its guests between two servers. */
    private Crowd travellers;

    private Crowd residents;

    /** A map that runs on the second node. */
    private int farMap;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        TestDatabase postgres = new TestDatabase();
        WorldFolder world = Ring.create(folder.resolve("world"), MAPS);
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"));
        first = TerraceNode.start(world.path(), file, () -> this::rules);
        second = TerraceNode.start(world.path(), file, () -> this::rules);
        travellers = new Crowd(null);
        residents = new Crowd(null);
        firstAddress = first.listen("127.0.0.1", 0);
        Guest host = residents.join(firstAddress, "host", "");
        String secondAddress = second.listen("127.0.0.1", 0);

        Guest scout = residents.join(firstAddress, "scout", "");
        while (!scout.lastSentTo.equals(secondAddress)) {
            go(scout, ++farMap, residents);
        }
        scout.client.say("/ping");
        host.client.say("/ping");
        residents.runUntil(
                "the nodes hear each other",
                () -> !pingsOf("host", scout).isEmpty()
                        && !pingsOf("scout", host).isEmpty());
        scout.client.close();
    }

    @AfterAll
    void stop() {
        if (residents != null) {
            travellers.close();
            residents.close();
            database.close();
            second.close();
            first.close();
        }
    }

    private void rules(GameWorld game) {
        game.addCommand(
                "/go MAP",
                UserRole.PLAYER,
                (player, words) -> player.teleport(game.map("map " + words.get(0)), CellPos.ORIGIN));
        game.addCommand("/ping", UserRole.PLAYER, (player, words) -> ping(game, player.name()));
        game.addCommand("/announce TEXT", UserRole.PLAYER, (player, words) -> {
            game.players().forEach(each -> each.tell("map only"));
            game.broadcast(String.join(" ", words));
        });
        game.on(
                GameEvent.Joined.class,
                joined -> joined.player().setTeam(joined.player().name().equals("rival") ? "blue" : "red"));
        game.on(
                GameEvent.Left.class,
                left -> whoLeft.add(
                        left.player().name() + " left " + ownMapOf(game).name()));
        game.on(GameEvent.Chatting.class, chat -> {
            if (chat.text().equals("rude")) {
                chat.veto().cancel("Mind your words.");
            }
        });
        game.addCommand("/count", UserRole.PLAYER, (player, words) -> {
            GameMap map = player.map();
            game.every(1, () -> map.set(1, TICKS, TICKS.read(map.object(1).properties()) + 1));
            game.on(
                    GameEvent.Stopping.class,
                    stopping ->
                            ticksAtStop.put(map.name(), TICKS.read(map.object(1).properties())));
            player.tell("counting");
        });
    }

    private static void ping(GameWorld game, String name) {
        AtomicInteger count = new AtomicInteger();
        game.every(2, () -> game.broadcast("ping " + name + " " + count.incrementAndGet()));
    }

    private static GameMap ownMapOf(GameWorld game) {
        return game.maps().stream().filter(GameMap::runsHere).findFirst().orElseThrow();
    }

    @Test
    void aPlayerHearsWhatIsSaidOnItsWayToAnotherNodeOnceAndInOrder() {
        Guest speaker = residents.join(firstAddress, "speaker", "");
        talk(speaker, "before its login");
        Guest friend = travellers.join(firstAddress, "friend", "");
        Guest rival = travellers.join(firstAddress, "rival", "");
        talk(speaker, "before");

        for (Guest guest : List.of(friend, rival)) {
            guest.client.say("/go " + farMap);
            guest.update();
        }
        residents.runUntil(
                "they have left", () -> whoLeft.containsAll(List.of("friend left map 0", "rival left map 0")));
        speaker.client.say("/team secret");
        speaker.client.say("rude");
        speaker.client.say("/announce news");
        talk(speaker, "meanwhile");
        travellers.runUntil(
                "they are there", () -> friend.isOn(Ring.mapName(farMap)) && rival.isOn(Ring.mapName(farMap)));
        talk(speaker, "after");
        go(friend, 0, travellers);
        friend.client.say("back");
        travellers.runUntil(
                "both have heard all",
                () -> Stream.of(friend, rival).allMatch(guest -> guest.heard.contains("friend: back")));

        assertThat(linesOf(friend))
                .containsExactly(
                        "speaker: before",
                        "speaker: secret",
                        "news",
                        "speaker: meanwhile",
                        "speaker: after",
                        "friend: back");
        assertThat(linesOf(rival))
                .containsExactly("speaker: before", "news", "speaker: meanwhile", "speaker: after", "friend: back");
        assertMissedNoPing(friend, "host");
        assertMissedNoPing(friend, "scout");
        friend.client.close();
        rival.client.close();
        speaker.client.close();
    }

    @Test
    void theSnapshotOfAMapThatIsDeletedFromAnotherHasItsLastTick() {
        Guest tenant = residents.join(firstAddress, "tenant", "");
        go(tenant, MAPS - 1, residents);
        tenant.client.say("/count");
        residents.runUntil("the map counts", () -> tenant.heard.contains("counting"));
        database.openToRead().accounts().put(Ring.account("editor", UserRole.BUILDER));
        Guest editor = residents.join(firstAddress, "editor", Ring.PASSWORD);
        String map = Ring.mapName(MAPS - 1);
        UUID key = UUID.randomUUID();
        List<String> answers = new ArrayList<>();

        editor.client.building().request(new EditorCommand.DeleteMap(map, key, null), answers::add);

        residents.runUntil(
                "it is deleted", () -> !answers.isEmpty() && tenant.isOn("map 0") && ticksAtStop.containsKey(map));
        assertThat(answers).containsOnlyNulls();
        assertThat(database.maps()).doesNotContainKey(map);
        assertThat(database.openToRead().snapshotContent(key, null).objectsInPlay())
                .filteredOn(object -> object.id() == 1)
                .extracting(object -> TICKS.read(object.properties()))
                .containsExactly(ticksAtStop.get(map));
        assertThat(tenant.wasLost).isFalse();
        assertMissedNoPing(tenant, "host");
        tenant.client.close();
        editor.client.close();
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aPlayerHearsWhatIsSaidWhileItsMapMoves() {
        Guest speaker = residents.join(firstAddress, "crier", "");
        Guest stayer = travellers.join(firstAddress, "stayer", "");
        go(stayer, farMap, travellers);
        stayer.client.say("here");
        travellers.runUntil("it has spoken", () -> stayer.heard.contains("stayer: here"));

        CompletableFuture<Void> closing = CompletableFuture.runAsync(second::close);
        residents.runUntil("its map has stopped", () -> whoLeft.contains("stayer left " + Ring.mapName(farMap)));
        talk(speaker, "meanwhile");
        travellers.runUntil("it has followed", () -> stayer.isIn() && stayer.lastSentTo.equals(firstAddress));
        talk(speaker, "after");
        travellers.runUntil("it has heard all", () -> stayer.heard.contains("crier: after") && closing.isDone());

        assertThat(linesOf(stayer)).containsExactly("stayer: here", "crier: meanwhile", "crier: after");
        assertMissedNoPing(stayer, "host");
    }

    private void talk(Guest speaker, String text) {
        speaker.client.say(text);
        residents.runUntil(
                "it has said " + text, () -> speaker.heard.stream().anyMatch(line -> line.endsWith(": " + text)));
    }

    private static List<String> linesOf(Guest guest) {
        return guest.heard.stream().filter(line -> !line.startsWith("ping")).toList();
    }

    private static List<Integer> pingsOf(String sender, Guest hearer) {
        String start = "ping " + sender + " ";
        return hearer.heard.stream()
                .filter(line -> line.startsWith(start))
                .map(line -> Integer.valueOf(line.substring(start.length())))
                .toList();
    }

    private static void assertMissedNoPing(Guest hearer, String sender) {
        List<Integer> pings = pingsOf(sender, hearer);
        assertThat(pings)
                .isEqualTo(IntStream.range(0, pings.size())
                        .mapToObj(i -> pings.get(0) + i)
                        .toList());
    }

    private static void go(Guest guest, int map, Crowd crowd) {
        guest.client.say("/go " + map);
        crowd.runUntil("it is on map " + map, () -> guest.isOn(Ring.mapName(map)));
    }
}
