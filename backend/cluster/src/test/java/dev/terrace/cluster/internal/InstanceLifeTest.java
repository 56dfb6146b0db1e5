package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Instances that close and open again, as on one server. One node will do, since each of its maps has a server of its own.
 * A race is decided by holding one server's tick until the other has done its part.
 */
@Tag("slow")
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InstanceLifeTest {
    private static final String START = "map 0";
    private static final DataKey<Boolean> MARKED = new DataKey<>("marked", Boolean.class, false, Audience.NOBODY);

    /** The games' events, each as the map of the copy, the event and its subject. */
    private final List<String> events = new CopyOnWriteArrayList<>();

    private final List<String> startedMaps = new CopyOnWriteArrayList<>();
    private final Semaphore goAhead = new Semaphore(0);
    private TestDatabase postgres;
    private TerraceNode node;
    private WorldDatabase database;
    private Crowd crowd;
    private String address;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        postgres = new TestDatabase();
        WorldFolder world = Ring.create(folder.resolve("world"), 3);
        Path art = Files.createDirectories(world.path().resolve("art"));
        ImageIO.write(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
                "png",
                art.resolve("spark.png").toFile());
        WorldDatabase.moveIn(world, postgres.address());
        node = TerraceNode.start(
                world.path(), postgres.writeClusterFile(folder.resolve("cluster.toml")), () -> this::rules);
        address = node.listen("127.0.0.1", 0);
        database = new WorldDatabase(world, postgres.address());
        crowd = new Crowd(null);
    }

    @AfterAll
    void stop() {
        if (crowd != null) {
            goAhead.release();
            crowd.close();
            database.close();
            node.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"a, false, 1", "b, true, 1", "c, false, 2"})
    void aResetPutsItsPlayerInTheNewInstanceAndTheOthersAtTheStart(String name, boolean fromInside, int template) {
        Guest bystander = enter("bystander-" + name, name);
        Guest hero = fromInside ? enter("hero-" + name, name) : crowd.join(address, "hero-" + name, "");

        hero.client.say("/do close:%s open:%s:%d spawn:new go".formatted(name, name, template));

        crowd.runUntil(
                "each has arrived", () -> hero.isOn(name) && npcsSeenBy(hero).contains("new") && bystander.isOn(START));
        assertThat(npcsSeenBy(hero)).containsExactly("new");
        await(name + " opened " + name, 2);
        assertThat(count(name + " closed " + name)).isOne();
        assertThat(count("login hero-" + name)).isOne();
        assertThat(List.of(hero, bystander)).noneMatch(guest -> guest.wasLost);
        assertThat(database.maps()).containsEntry(name, new MapAddress(name, Ring.mapName(template)));
        if (!fromInside) {
            bystander.client.say("/do held");
            crowd.runUntil("it is told", () -> !bystander.heard.isEmpty());
            assertThat(bystander.heard).containsExactly("true");
            assertThat(count(START + " closed " + name)).isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({"d, spawn:late", "f, effect", "g, close:g"})
    void whatIsSentJustAfterItHasClosedDoesNotStartItAgain(String name, String step) {
        Guest tenant = enter("tenant-" + name, name);
        Guest late = crowd.join(address, "late-" + name, "");
        // The other copy has found the instance open, and commits only once it has closed.
        late.client.say("/do " + step + " hold");
        await(START + " holds", 1);
        events.remove(START + " holds");
        tenant.client.say("/do park close:" + name);
        awaitEndOf(name);
        goAhead.release();

        await(START + " closed " + name, 1);
        // Had it started again, its name could not be given to a copy of another map.
        late.client.say("/do open:%s:2 spawn:new".formatted(name));
        await(name + " opened " + name, 2);
        late.client.say("/do go");
        crowd.runUntil("it is in", () -> late.isOn(name) && npcsSeenBy(late).contains("new"));

        assertThat(npcsSeenBy(late)).containsExactly("new");
        assertThat(startedMaps).filteredOn(name::equals).hasSize(2);
        assertThat(count("login late-" + name)).isOne();
        assertThat(late.wasLost).isFalse();
    }

    @Test
    void closesAndOpeningsThatWaitTogetherTakeEffectInOrder() {
        Guest host = crowd.join(address, "host", "");

        host.client.say("/do open:h:1 spawn:first close:h open:h:1 close:h open:h:1 spawn:last mark go");

        crowd.runUntil("it is in", () -> host.isOn("h") && npcsSeenBy(host).contains("last"));
        assertThat(npcsSeenBy(host)).containsExactly("last");
        assertThat(count(START + " closed h")).isEqualTo(2);
        host.client.say("/do marked");
        crowd.runUntil("it is told", () -> !host.heard.isEmpty());
        assertThat(host.heard).containsExactly("true");
        assertThat(count("login host")).isOne();
    }

    @Test
    void anInstanceWhoseNodeWasLostAsItClosedStaysClosed() {
        MapAddress lost = new MapAddress("lost", "map 1");
        String ended = RequestCodec.encode(new MapRequest.InstanceEnded());

        database.take(lost, query("SELECT id FROM nodes"))
                .commit(
                        0,
                        List.of(
                                new Write.HandOver("sleeper", lost),
                                new Write.Queued(new QueuedRequest("1", lost, ended), false)));

        awaitEndOf("lost");
        assertThat(crowd.join(address, "sleeper", "").isOn(START)).isTrue();
        assertThat(startedMaps).doesNotContain("lost");
    }

    @Test
    void aPlayerWhoIsOnItsWayAsItClosesGoesToTheStartWithoutANewLogin() {
        Guest tenant = enter("tenant-e", "e");
        try (Crowd slow = new Crowd(null)) {
            Guest late = slow.join(address, "late-e", "");
            late.client.say("/do go");
            late.update();
            crowd.runUntil(
                    "it is handed over",
                    () -> query("SELECT map FROM keepers WHERE player = 'late-e'")
                            .equals("e"));

            tenant.client.say("/do close:e");
            awaitEndOf("e");

            slow.runUntil("it is back", () -> count(START + " joined late-e") == 2 && late.isOn(START));
            assertThat(late.wasLost).isFalse();
        }
        assertThat(count("login late-e")).isOne();
        assertThat(startedMaps).containsOnlyOnce("e");
    }

    @Test
    void oneThatEveryCopyOpensAsItStartsRunsFromItsFirstUse() {
        Guest guest = crowd.join(address, "idler", "");
        assertThat(startedMaps).doesNotContain("lobby");

        guest.client.say("/do find:lobby go");

        crowd.runUntil("it is in", () -> guest.isOn("lobby"));
        await("lobby opened lobby", 1);
    }

    private void rules(GameWorld game) {
        String own = game.maps().stream()
                .filter(GameMap::runsHere)
                .map(GameMap::name)
                .findFirst()
                .orElse("");
        startedMaps.add(own);
        game.openInstance(game.map("map 1"), "lobby");
        game.on(
                GameEvent.Joining.class,
                joining -> events.add("login " + joining.state().name()));
        game.on(
                GameEvent.Joined.class,
                joined -> events.add(own + " joined " + joined.player().name()));
        game.on(
                GameEvent.InstanceOpened.class,
                opened -> events.add(own + " opened " + opened.instance().name()));
        game.on(
                GameEvent.InstanceClosed.class,
                closed -> events.add(own + " closed " + closed.instance().name()));
        AtomicReference<GameMap> held = new AtomicReference<>();
        game.addCommand(
                "/do STEPS...",
                UserRole.PLAYER,
                (player, words) -> Arrays.stream(String.join(" ", words).split(" "))
                        .forEach(step -> run(step.split(":"), game, player, held)));
    }

    /** Most steps act on the instance that this copy of the game has last opened. */
    private void run(String[] step, GameWorld game, Player player, AtomicReference<GameMap> held) {
        switch (step[0]) {
            case "open" -> held.set(game.openInstance(game.map("map " + step[2]), step[1]));
            case "find" -> held.set(game.map(step[1]));
            case "close" -> game.dropInstance(game.map(step[1]));
            case "spawn" -> held.get().spawn(NpcKind.of(step[1], "npc"), new CellPos(1, 3, 0));
            case "effect" -> held.get().showEffect("spark", new Point(0, 0), 0);
            case "go" -> player.teleport(held.get(), CellPos.ORIGIN);
            case "park" -> player.teleport(game.map("map 2"), CellPos.ORIGIN);
            case "mark" -> held.get().set(MARKED, true);
            case "marked" -> player.tell(String.valueOf(player.map().get(MARKED)));
            case "held" -> player.tell(String.valueOf(held.get().exists()));
            case "hold" -> {
                events.add(START + " holds");
                goAhead.acquireUninterruptibly();
            }
            default -> throw new IllegalArgumentException(step[0]);
        }
    }

    private Guest enter(String player, String instance) {
        Guest guest = crowd.join(address, player, "");
        guest.client.say("/do open:%s:1 spawn:old go".formatted(instance));
        crowd.runUntil(
                "it is in", () -> guest.isOn(instance) && npcsSeenBy(guest).contains("old"));
        await(instance + " opened " + instance, 1);
        return guest;
    }

    private static List<String> npcsSeenBy(Guest guest) {
        return guest.client.actors().all().stream()
                .map(actor -> actor.name())
                .filter(List.of("old", "new", "late", "first", "last")::contains)
                .toList();
    }

    private void await(String event, int times) {
        crowd.runUntil(event + ", " + times + " times", () -> count(event) >= times);
    }

    private long count(String event) {
        return events.stream().filter(event::equals).count();
    }

    private void awaitEndOf(String instance) {
        crowd.runUntil(
                "its server has gone",
                () -> query("SELECT count(*) FROM owners WHERE map = '" + instance + "'")
                        .equals("0"));
    }

    private String query(String sql) {
        try (Connection connection = postgres.connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            result.next();
            return result.getString(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
