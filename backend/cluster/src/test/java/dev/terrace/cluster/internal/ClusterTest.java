package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.net.Inbox;
import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.tls.SelfSigned;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import io.netty.handler.ssl.JdkSslContext;
import java.io.IOException;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes in this process, on real sockets and PostgreSQL, with TLS for clients and mutual TLS between them. */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
    private static final DataKey<Integer> LOGINS = new DataKey<>("logins", Integer.class, 0, Audience.OWNER);
    private static final DataKey<Boolean> DISMISSED = new DataKey<>("dismissed", Boolean.class, false, Audience.OWNER);
    private static final DataKey<String> CALLER = new DataKey<>("caller", String.class, "", Audience.NOBODY);

    private final List<TerraceNode> nodes = new ArrayList<>();
    private final List<String> addresses = new ArrayList<>();
    private final List<String> stoppedMaps = new CopyOnWriteArrayList<>();
    private final List<String> closedHere = new CopyOnWriteArrayList<>();
    private Path folder;
    private TestDatabase postgres;
    private WorldFolder world;
    private WorldDatabase database;
    private Crowd crowd;

    @BeforeAll
    void start(@TempDir Path temp) throws Exception {
        folder = temp;
        postgres = new TestDatabase();
        world = Ring.create(folder.resolve("world"), 4);
        Files.writeString(
                world.path().resolve("world.toml"),
                "\nsign_up = true\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        WorldDatabase.moveIn(world, postgres.address());
        database = new WorldDatabase(world, postgres.address());
        SelfSigned.write(folder.resolve("ours.pem"), folder.resolve("ours.key"));
        startNode();
        startNode();
    }

    @AfterAll
    void stop() {
        nodes.forEach(TerraceNode::close);
        if (database != null) {
            database.close();
        }
    }

    @BeforeEach
    void gather() {
        crowd = new Crowd(folder.resolve("ours.pem"));
    }

    @AfterEach
    void disperse() {
        crowd.close();
    }

    private void startNode() throws IOException {
        Path file = postgres.writeClusterFile(
                folder.resolve("cluster.toml"),
                "idle_seconds = 2",
                "tls_cert = 'ours.pem'",
                "tls_key = 'ours.key'",
                "tls_authority = 'ours.pem'");
        TerraceNode node = TerraceNode.start(world.path(), file, () -> this::rules);
        nodes.add(node);
        addresses.add(node.listen("127.0.0.1", 0, folder.resolve("ours.pem"), folder.resolve("ours.key")));
    }

    private void rules(GameWorld game) {
        game.map(Ring.mapName(1)).spawn(NpcKind.of("keeper", "npc"), new CellPos(1, 9, 0));
        game.every(
                10,
                () -> game.broadcast(
                        "bell " + game.maps().stream().filter(GameMap::runsHere).toList()));
        game.on(GameEvent.Joining.class, joining -> {
            SavedPlayer state = joining.state();
            state = state.withProfile(state.profile()
                    .withData(LOGINS.write(
                            state.profile().data(), LOGINS.read(state.profile().data()) + 1)));
            joining.setState(
                    state.name().matches(".*-\\d")
                            ? state.movedTo(
                                    Ring.mapName(
                                            state.name().charAt(state.name().length() - 1) - '0'),
                                    CellPos.ORIGIN)
                            : state);
        });
        game.on(
                GameEvent.Joined.class,
                joined -> joined.player().tell(joined.player().isInTransit() ? "passing" : "welcome"));
        game.on(
                GameEvent.Stopping.class,
                stopping -> game.maps().stream().filter(GameMap::runsHere).forEach(map -> stoppedMaps.add(map.name())));
        game.addCommand("/shout TEXT", UserRole.PLAYER, (player, words) -> game.broadcast(words.get(0)));
        game.addCommand("/ask", UserRole.PLAYER, (player, words) -> {
            player.setBar("health", 1, 2, 0);
            player.ask("Well?", List.of("Yes"), answer -> player.set(DISMISSED, answer == null));
        });
        game.addCommand("/go MAP", UserRole.PLAYER, (player, words) -> {
            player.teleport(game.map(words.get(0)), CellPos.ORIGIN);
            player.grantFlight("journey");
        });
        game.addCommand("/flag MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            map.edit(new Edit.PutObject(MapObject.inCell(map.newObjectId(), CellPos.ORIGIN, 0, null, new Role.Scenery())
                    .withName("flag")));
        });
        game.addCommand("/side TEAM", UserRole.PLAYER, (player, words) -> {
            player.setTeam(words.get(0));
            player.tell("on a team");
        });
        game.addCommand(
                "/infest MAP",
                UserRole.PLAYER,
                (player, words) -> game.map(words.get(0))
                        .addSpawner(new Spawner(NpcKind.of("rat", "npc"), new CellPos(0, 12, 0), 2, 0, 20)));
        game.addCommand("/dungeon NAME", UserRole.PLAYER, (player, words) -> {
            GameMap dungeon = game.openInstance(game.map(Ring.mapName(2)), words.get(0));
            dungeon.spawn(NpcKind.of("boss", "npc"), new CellPos(1, 3, 0));
            player.teleport(dungeon, CellPos.ORIGIN);
        });
        game.addCommand("/alarm MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            map.set(CALLER, player.name());
            map.schedule("alarm", 1, null);
            player.tell("set by " + map.get(CALLER));
        });
        game.on(GameEvent.TimerEnded.class, timer -> {
            game.table("alarms", Long.class).add(timer.map().name(), 1);
            game.deliver(timer.map().get(CALLER), timer.map().name());
        });
        game.on(
                GameEvent.Delivering.class,
                delivery -> game.table("alarms", Long.class)
                        .get(
                                delivery.valueAs(String.class),
                                rung -> delivery.player()
                                        .tell(delivery.valueAs(String.class) + " rang " + rung.orElseThrow())));
        // The copy that only checks logins runs this too, and has no map with which to save it.
        game.table("starts", Long.class).add("all", 1);
        game.addCommand(
                "/match",
                UserRole.PLAYER,
                (player, words) -> game.generateInstance(
                        "match",
                        () -> Ring.map(7, 8),
                        match -> {
                            match.spawn(NpcKind.of("copy of " + match.template(), "npc"), new CellPos(1, 3, 0));
                            player.teleport(match, CellPos.ORIGIN);
                            game.dropInstanceWhenEmpty(match, 0);
                        },
                        player::tell));
        game.on(
                GameEvent.InstanceOpened.class,
                opened -> opened.instance().spawn(NpcKind.of("host", "npc"), new CellPos(1, 4, 0)));
        game.on(
                GameEvent.InstanceClosed.class,
                closed -> closedHere.add(
                        closed.instance().runsHere() + " " + closed.instance().name()));
        if (game.map(Ring.mapName(2)).once("hermit")) {
            game.map(Ring.mapName(2)).spawnSaved(NpcKind.of("hermit", "npc"), new CellPos(1, 11, 0));
        }
        game.addCommand("/peek MAP", UserRole.PLAYER, (player, words) -> {
            GameMap map = game.map(words.get(0));
            player.tell(map.definition().name() + " has "
                    + map.object(1).role().getClass().getSimpleName() + map.get(CALLER));
        });
        game.addCommand(
                "/shoot MAP",
                UserRole.PLAYER,
                (player, words) -> game.map(words.get(0))
                        .launch(
                                Shot.of(Ray.of(Point.centreOf(0, 14), Point.centreOf(1, 14), 0), 50)
                                        .withRangeCells(1),
                                player)
                        .set(CALLER, "a greeting"));
        game.on(GameEvent.Hit.class, hit -> {
            Player owner = (Player) hit.projectile().owner();
            game.broadcast(
                    hit.projectile().get(CALLER) + " from " + owner.name() + " after login " + owner.get(LOGINS));
        });
        game.addCommand("/leave", UserRole.PLAYER, (player, words) -> game.dropInstance(player.map()));
    }

    /** A name that ends in a number starts on that map. */
    private Guest guest(String name) {
        return crowd.join(addresses.get(0), name, "");
    }

    private Guest user(String name, UserRole role) {
        database.openToRead().accounts().put(Ring.account(name, role));
        return crowd.join(addresses.get(1), name, Ring.PASSWORD);
    }

    private void hear(Guest guest, String line) {
        crowd.runUntil("it hears " + line, () -> guest.heard.contains(line));
    }

    private void arrive(Guest guest, String map) {
        crowd.runUntil("it is on " + map, () -> guest.isOn(map));
    }

    private static List<String> namesSeenBy(Guest guest) {
        return guest.client.actors().all().stream().map(RemoteActor::name).toList();
    }

    // First, while the maps are sure to be dealt out in turn.
    @Test
    @Order(1)
    void chatAndBroadcastsReachEveryMapOnce() {
        List<Guest> all =
                IntStream.range(0, 4).mapToObj(i -> guest("chatter-" + i)).toList();
        assertThat(all.stream().map(guest -> guest.lastSentTo).distinct())
                .as("the nodes in use")
                .hasSizeGreaterThan(1);

        all.get(0).client.say("hello");
        all.get(0).client.say("/shout news");
        all.get(0).client.say("bye");

        for (Guest guest : all) {
            hear(guest, "chatter-0: bye");
            hear(guest, "bell [" + guest.client.map().name() + "]");
            assertThat(guest.heard).containsOnlyOnce("chatter-0: hello", "news");
            assertThat(guest.heard.stream()
                            .filter(line -> line.startsWith("bell"))
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void aTeamsChatReachesItsMembersOnOtherMapsAndNobodyElse() {
        List<Guest> all =
                IntStream.range(0, 4).mapToObj(i -> guest("member-" + i)).toList();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).client.say(i < 3 ? "/side red" : "/side blue");
            hear(all.get(i), "on a team");
        }

        all.get(0).client.say("/team attack");
        all.get(0).client.say("peace");

        all.forEach(guest -> hear(guest, "member-0: peace"));
        assertThat(all)
                .extracting(guest -> guest.heard.contains("member-0: attack"))
                .containsExactly(true, true, true, false);
    }

    @Test
    void aSpawnerForAnotherMapRunsThere() {
        Guest witness = guest("witness-3");

        guest("piper-0").client.say("/infest \"map 3\"");

        crowd.runUntil("it sees both rats", () -> Collections.frequency(namesSeenBy(witness), "rat") == 2);
    }

    @Test
    void aProjectileOnAnotherMapKeepsItsOwnerAndData() {
        Guest archer = guest("archer-0");

        archer.client.say("/shoot \"map 2\"");

        hear(archer, "a greeting from archer-0 after login 1");
    }

    @Test
    void readingAnotherMapDoesNotWaitForTheDatabase() throws SQLException {
        Guest reader = guest("reader-3");
        try (Connection blocker = postgres.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("LOCK TABLE objects");

            reader.client.say("/peek \"map 1\"");

            hear(reader, "map 1 has Portal");
        }
    }

    @Test
    void whatADeadNodeHasCommittedForAnotherMapIsCarriedOutOnce() {
        database.putMap(Ring.map(10, 11)::copyTo);
        database.putMap(Ring.map(11, 12)::copyTo);
        MapAddress target = MapAddress.ofStored("map 11");
        List<MapRequest> requests = List.of(
                new MapRequest.Change(Edit.setCell(new CellPos(900, 900, 0), 0, Ring.MARK), null),
                new MapRequest.Spawn(UUID.randomUUID(), NpcKind.of("envoy", "npc"), new CellPos(1, 3, 0), true));

        database.take(
                        MapAddress.ofStored("map 10"),
                        database.heartbeats().present().get(0).id())
                .commit(
                        0,
                        IntStream.range(0, requests.size())
                                .<Write>mapToObj(i -> new Write.Queued(
                                        new QueuedRequest("id" + i, target, RequestCodec.encode(requests.get(i))),
                                        false))
                                .toList());

        WorldStore store = database.openToRead();
        crowd.runUntil(
                "the queue is empty", () -> store.queuedRequests("map 11").isEmpty());
        assertThat(store.npcs("map 11")).hasSize(1);
        assertThat(store.chunk("map 11", new CellPos(900, 900, 0).chunk())).isNotNull();
    }

    @Test
    void anAdminsCommandsFindThePlayerAndABanPutsItOut() {
        Guest admin = user("admin-0", UserRole.ADMIN);
        Guest far = guest("far-3");

        admin.client.say("/who");
        admin.client.say("/fly far-3 on");
        admin.client.say("/teleport far-3 1 5 0 \"map 2\"");
        admin.client.say("/kick nobody");

        hear(admin, "far-3: 0 0 0 on map 3");
        hear(admin, "Flight for far-3: on.");
        arrive(far, "map 2");
        assertThat(far.client.actors().self().position()).isEqualTo(new CellPos(1, 5, 0));
        assertThat(far.client.player().state().canFly()).isTrue();
        hear(admin, "nobody named nobody is online");
        assertThat(admin.heard).doesNotContain("nobody named far-3 is online");

        database.openToRead().accounts().ban(new Accounts.Ban("far-3", "spam"));
        crowd.runUntil("the ban bites", () -> "you are banned: spam".equals(far.client.endReason()));
    }

    @Test
    void aPlayerTakesAllWithItAndLogsInOnlyOnce() {
        Guest walker = guest("walker-0");
        walker.client.say("/ask");
        crowd.runUntil("it is asked", () -> walker.client.gameInterface().dialogue() != null);
        walker.client.say("/go \"map 1\"");
        arrive(walker, "map 1");
        crowd.runUntil("it sees the map's NPC", () -> namesSeenBy(walker).contains("keeper"));

        assertThat(namesSeenBy(walker)).containsOnlyOnce("keeper");
        assertThat(walker.client.player().state().canFly()).isTrue();
        assertThat(walker.client.gameInterface().dialogue()).isNull();
        assertThat(walker.client.player().get(DISMISSED)).isTrue();
        assertThat(walker.client.actors().self().bars()).hasSize(1);
        assertThat(walker.client.player().get(LOGINS)).isEqualTo(1);
        assertThat(walker.heard).containsSubsequence("welcome", "passing").containsOnlyOnce("welcome");
        assertThat(walker.wasLost).isFalse();
    }

    @Test
    void aGuestWhoSignsUpOnItsWayToAnotherMapHasItsPlayerOnEveryNode() {
        Guest signer = guest("signer");
        signer.client.say("/go \"map 1\"");
        signer.client.signUp().request(Ring.PASSWORD, refusal -> signer.heard.add("refusal " + refusal));
        crowd.runUntil("it is answered", () -> !signer.client.signUp().isPending());
        assertThat(signer.heard).contains("refusal null");
        arrive(signer, "map 1");
        signer.client.say("/go \"map 2\"");
        arrive(signer, "map 2");

        assertThat(crowd.join(addresses.get(1), "signer", Ring.PASSWORD)
                        .client
                        .player()
                        .state()
                        .canFly())
                .isTrue();
    }

    @Test
    void anAccountIsOnlineInOnePlaceAndAGuestKeepsItsName() {
        Guest first = user("ada", UserRole.PLAYER);
        first.client.say("/go \"map 3\"");
        arrive(first, "map 3");
        Guest visitor = guest("visitor");

        Guest second = crowd.join(addresses.get(0), "ADA", Ring.PASSWORD);

        assertThat(second.isOn("map 3")).isTrue();
        crowd.runUntil(
                "the first is out", () -> "the player logged in from another place".equals(first.client.endReason()));
        assertThat(crowd.join(addresses.get(1), "visitor", "").client.isNameTaken())
                .isTrue();
        assertThat(visitor.isIn()).isTrue();
        assertThat(crowd.join(addresses.get(1), "ada", "a wrong password")
                        .client
                        .endReason())
                .contains("is wrong");
    }

    @Test
    void aGuestsKeyFromOneNodeWorksAtAnotherAndAStrangerWithoutItIsRefused() {
        crowd.join(addresses.get(0), "keyholder", "").client.close();

        Wire.Goodbye refusal = firstAnswer(
                        addresses.get(1), Wire.Hello.newBuilder().setName("KeyHolder"))
                .getGoodbye();
        assertThat(refusal.getReason()).contains("is taken by another guest");
        // The cluster may need a moment to notice that the first connection has ended.
        List<Guest> attempts = new ArrayList<>(List.of(crowd.connect(addresses.get(1), "keyholder", "")));
        crowd.runUntil("the guest is back", () -> {
            Guest last = attempts.get(attempts.size() - 1);
            if (last.client.endReason() != null) {
                assertThat(last.client.endReason()).contains("is already playing");
                attempts.add(crowd.connect(addresses.get(1), "keyholder", ""));
            }
            return last.isIn();
        });
    }

    @Test
    void aResumeTokenStandsForThePasswordOnAnyNodeUntilABanOrANewPassword() {
        Accounts accounts = database.openToRead().accounts();
        accounts.put(Ring.account("resumer", UserRole.PLAYER));
        accounts.put(Ring.account("other", UserRole.PLAYER));
        Supplier<ByteString> logIn = () -> {
            Wire.Goodbye sentOn = firstAnswer(
                            addresses.get(0),
                            Wire.Hello.newBuilder().setName("resumer").setPassword(Ring.PASSWORD))
                    .getGoodbye();
            return firstAnswer(
                            sentOn.getOnwardAddress(), Wire.Hello.newBuilder().setTicket(sentOn.getTicket()))
                    .getWelcome()
                    .getResumeToken();
        };
        ByteString token = logIn.get();
        byte[] forged = token.toByteArray();
        forged[Peer.ID_BYTES] ^= 1;

        assertThat(nodesThatResume("resumer", token)).isEqualTo(addresses);
        assertThat(nodesThatResume("other", token)).isEmpty();
        assertThat(nodesThatResume("resumer", ByteString.wrap(forged))).isEmpty();

        accounts.ban(new Accounts.Ban("resumer", ""));
        assertThat(nodesThatResume("resumer", token)).isEmpty();
        accounts.pardon("resumer");
        assertThat(nodesThatResume("resumer", token)).isEmpty();

        ByteString next = logIn.get();
        assertThat(nodesThatResume("resumer", next)).isEqualTo(addresses);
        accounts.put(Ring.account("resumer", UserRole.PLAYER));
        assertThat(nodesThatResume("resumer", next)).isEmpty();
    }

    private List<String> nodesThatResume(String name, ByteString token) {
        return addresses.stream()
                .filter(address -> !firstAnswer(
                                address, Wire.Hello.newBuilder().setName(name).setResumeToken(token))
                        .getGoodbye()
                        .getTicket()
                        .isEmpty())
                .toList();
    }

    @Test
    void aTicketWorksOnce() {
        Wire.Goodbye sentOn = firstAnswer(
                        addresses.get(0), Wire.Hello.newBuilder().setName("holder"))
                .getGoodbye();
        Wire.Hello.Builder hello = Wire.Hello.newBuilder().setTicket(sentOn.getTicket());

        assertThat(firstAnswer(sentOn.getOnwardAddress(), hello).hasWelcome()).isTrue();
        assertThat(firstAnswer(sentOn.getOnwardAddress(), hello).getGoodbye().getReason())
                .isEqualTo("the ticket is used up or too old");
    }

    private Wire.ServerMessage firstAnswer(String address, Wire.Hello.Builder hello) {
        Inbox inbox = new Inbox();
        Link link = crowd.dialer(address).dial(inbox);
        link.send(Wire.ClientMessage.newBuilder()
                .setHello(hello.setVersion(Protocol.VERSION))
                .build()
                .toByteArray());
        List<Inbox.Arrival> answers = new ArrayList<>();
        crowd.runUntil(
                "the server answers", () -> Stream.ofNullable(inbox.poll()).anyMatch(answers::add));
        link.close();
        return answers.get(0).message();
    }

    @Test
    void anEditOfAnotherMapStartsItAndAnIdleMapStops() {
        database.putMap(Ring.map(6, 7)::copyTo);
        Guest planter = guest("planter-0");
        crowd.runUntil("the nodes know of the import", () -> {
            if (planter.heard.removeIf(line -> line.startsWith("bell"))) {
                planter.client.say("/flag \"map 6\"");
            }
            return database.openToRead().map("map 6").objects().stream()
                    .anyMatch(object -> object.name().equals("flag"));
        });

        crowd.runUntil("it has stopped", () -> stoppedMaps.contains("map 6"));
    }

    @Test
    void anInstanceRunsByItselfUntilItIsDropped() {
        Guest hero = guest("hero-1");
        hero.client.say("/dungeon crypt");
        arrive(hero, "crypt");
        crowd.runUntil("it sees the boss", () -> namesSeenBy(hero).contains("boss"));
        assertThat(database.maps()).containsEntry("crypt", new MapAddress("crypt", "map 2"));

        hero.client.say("/leave");

        arrive(hero, "map 0");
        crowd.runUntil("it is closed", () -> !database.maps().containsKey("crypt"));
        assertThat(hero.wasLost).isFalse();
    }

    @Test
    void aGeneratedInstanceRunsOnAServerOfItsOwnUntilItIsEmpty() {
        Guest hero = guest("player-2");
        hero.client.say("/match");
        crowd.runUntil(
                "it sees the match's NPCs",
                () -> hero.isIn() && namesSeenBy(hero).containsAll(List.of("copy of null", "host")));
        String match = hero.client.map().name();
        assertThat(match).startsWith("match#");

        hero.client.close();
        crowd.runUntil("it is closed", () -> closedHere.contains("true " + match));
        crowd.runUntil(
                "the hermit is saved once",
                () -> database.openToRead().npcs(Ring.mapName(2)).size() == 1);
    }

    @Test
    void anImportReplacesARunningMap() {
        database.putMap(Ring.map(5, 6)::copyTo);
        Guest builder = user("builder", UserRole.BUILDER);
        crowd.runUntil("it can go there", () -> {
            if (builder.heard.removeIf(line -> line.startsWith("bell")) && builder.isIn()) {
                builder.client.building().request(new EditorCommand.GoTo("map 5", null), refusal -> {});
            }
            return builder.isOn("map 5");
        });
        MemoryMap next = Ring.map(5, 6);
        next.finish(
                next.definition(),
                List.of(MapObject.inCell(99, CellPos.ORIGIN, 0, Tile.of("floor"), new Role.Scenery())));

        database.putMap(next::copyTo);

        crowd.runUntil(
                "it sees the new map",
                () -> builder.isOn("map 5")
                        && builder.client.map().objects().all().stream()
                                .anyMatch(object -> object.role() instanceof Role.Scenery));
    }

    @Test
    void anEditorCreatesAMapGoesThereAndDeletesItUnderAnother() {
        Guest editor = user("editor", UserRole.BUILDER);
        Guest visitor = user("inspector", UserRole.BUILDER);
        EditorCommand goTo = new EditorCommand.GoTo("map 8", null);
        List<String> answers = new ArrayList<>();
        EditorRequests.Answer note = refusal -> answers.add(Objects.requireNonNullElse(refusal, "ok"));

        visitor.client
                .building()
                .upload(MapCodec.toUpload(Ring.map(8, 9)), new EditorCommand.CreateMap(UUID.randomUUID()), note);
        visitor.client.building().request(goTo, note);
        arrive(visitor, "map 8");
        editor.client.building().request(new EditorCommand.RenameMap("map 8", "attic"), note);
        editor.client.building().request(new EditorCommand.DeleteMap("map 8", UUID.randomUUID(), null), note);

        arrive(visitor, "map 0");
        assertThat(answers)
                .containsExactly(
                        "ok", "ok", "a cluster cannot rename a map, as other nodes hold the portals to it", "ok");
    }

    @Test
    void anEditorUndoesARemovalLooksAtASnapshotRestoresItAndRevivesAMap() {
        Guest editor = user("historian", UserRole.BUILDER);
        EditorRequests building = editor.client.building();
        List<String> answers = new ArrayList<>();
        EditorRequests.Answer note = refusal -> answers.add(Objects.requireNonNullElse(refusal, "ok"));
        Runnable answered = () -> crowd.runUntil(
                "all is answered",
                () -> !building.hasRequests() && editor.client.pendingEdits().size() == 0);
        UUID asMade = UUID.randomUUID();
        UUID beforeRemoval = UUID.randomUUID();
        UUID deleted = UUID.randomUUID();
        MapPart ground = new MapPart(0, 0);
        building.pointAt(CellPos.ORIGIN);
        building.upload(MapCodec.toUpload(Ring.map(7, 9)), new EditorCommand.CreateMap(asMade), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        arrive(editor, "map 7");

        building.edit(Edit.setCell(new CellPos(1, 9, 0), 0, Ring.MARK), note);
        building.edit(new Edit.RemovePart(ground, beforeRemoval, null), note);
        building.edit(new Edit.RestorePart(ground, beforeRemoval), note);
        building.request(new EditorCommand.DeleteMap("map 7", UUID.randomUUID(), asMade), note);
        building.request(new EditorCommand.ViewSnapshot(beforeRemoval), note);
        crowd.runUntil(
                "it sees the snapshot",
                () -> editor.isIn()
                        && ListedSnapshot.isViewName(editor.client.map().name()));
        building.edit(new Edit.RemoveObject(1), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        arrive(editor, "map 7");

        building.request(new EditorCommand.RestoreMap("map 7", asMade, UUID.randomUUID(), beforeRemoval), note);
        answered.run();
        building.request(new EditorCommand.DeleteMap("map 7", deleted, asMade), refusal -> {});
        arrive(editor, "map 0");
        crowd.runUntil(
                "the map is gone",
                () -> editor.client.map().builderNews().maps().names().contains("map 0")
                        && !editor.client.map().builderNews().maps().names().contains("map 7"));
        building.request(new EditorCommand.ReviveMap("map 7", deleted), note);
        building.request(new EditorCommand.GoTo("map 7", null), note);
        arrive(editor, "map 7");

        assertThat(answers)
                .filteredOn(answer -> !answer.equals("ok"))
                .containsExactly("map map 7 holds later work, and is left as it is", "a snapshot cannot be changed");
        try (WorldStore store = database.openToRead()) {
            assertThat(store.map("map 7").objects()).isEqualTo(Ring.map(7, 9).objects());
            assertThat(store.map("map 7").chunk(new ChunkPos(0, 0, 0)))
                    .isEqualTo(Ring.map(7, 9).chunk(new ChunkPos(0, 0, 0)));
        }
    }

    // Last, since it leaves only one node.
    @Test
    @Order(Integer.MAX_VALUE)
    void aNodeThatStopsSendsItsPlayersAfterTheirMaps() {
        List<Guest> all =
                IntStream.range(0, 4).mapToObj(i -> guest("stayer-" + i)).toList();
        int index = addresses.indexOf(all.get(1).lastSentTo);
        String gone = addresses.remove(index);

        CompletableFuture<Void> closing = CompletableFuture.runAsync(nodes.remove(index)::close);
        crowd.runUntil(
                "all are on the other node",
                () -> closing.isDone()
                        && all.stream().allMatch(guest -> guest.isIn() && !guest.lastSentTo.equals(gone)));
        assertThat(closing).isCompleted();
        assertThat(all)
                .noneMatch(guest -> guest.wasLost)
                .allMatch(guest -> guest.client.player().get(LOGINS) == 1);
    }

    @Test
    void timersEndOnMapsThatDoNotRunAndTheirDeliveriesReachAPlayerElsewhere() {
        database.putMap(Ring.map(8, 9)::copyTo);
        // This is what a map leaves behind when its node dies.
        database.take(
                        MapAddress.ofStored("map 8"),
                        database.heartbeats().present().get(0).id())
                .commit(
                        0,
                        List.of(
                                new Write.Entry(
                                        "map 8",
                                        MapEntry.data(
                                                "caller", new Property.Group("", CALLER.write(Map.of(), "Caller")))),
                                new Write.Entry("map 8", MapEntry.timer("alarm", 0, null))));
        Guest caller = guest("caller");
        arrive(caller, Ring.mapName(0));

        caller.client.say("/alarm \"map 3\"");

        hear(caller, "set by caller");
        hear(caller, "map 3 rang 1");
        hear(caller, "map 8 rang 1");
        assertThat(database.openToRead().mapsWithWork(Long.MAX_VALUE)).isEmpty();
    }

    @Test
    void aNodeThatIsSetUpUnlikeTheOthersDoesNotJoin() throws IOException {
        Path file = postgres.writeClusterFile(folder.resolve("odd.toml"));
        Path empty = Files.createDirectory(folder.resolve("empty"));

        assertThatThrownBy(() -> TerraceNode.start(empty, file, () -> Game.NONE))
                .hasMessageContaining("is not the folder of the world");
        try (TerraceNode odd = TerraceNode.start(world.path(), file, () -> Game.NONE)) {
            assertThatThrownBy(() -> odd.listen("127.0.0.1", 0)).hasMessageEndingWith("all must use TLS, or none");
        }
    }

    @Test
    void aNodeWithAnothersAddressOrTheWrongCertificateDoesNotJoin() throws Exception {
        Path twin = postgres.writeClusterFile(folder.resolve("twin.toml"), "address = '" + addresses.get(0) + "'");
        SelfSigned.write(folder.resolve("stray.pem"), folder.resolve("stray.key"));
        Path stray = postgres.writeClusterFile(
                folder.resolve("stray.toml"),
                "tls_cert = 'stray.pem'",
                "tls_key = 'stray.key'",
                "tls_authority = 'ours.pem'");

        assertThatThrownBy(() -> join(twin)).hasMessageEndingWith("each needs its own");
        assertThatThrownBy(() -> join(stray)).hasMessageContaining("stray.pem must name 127.0.0.1");
    }

    private void join(Path clusterFile) {
        try (TerraceNode node = TerraceNode.start(world.path(), clusterFile, () -> Game.NONE)) {
            node.listen("127.0.0.1", 0, folder.resolve("ours.pem"), folder.resolve("ours.key"));
        }
    }

    @Test
    void aNodesPortTakesOnlyCertificatesOfItsAuthority() throws Exception {
        SelfSigned.write(folder.resolve("theirs.pem"), folder.resolve("theirs.key"));

        assertThat(isLetIn("ours")).isTrue();
        assertThat(isLetIn("theirs")).isFalse();
    }

    @Test
    void aPageOfOneNodeMayConnectToAnother() {
        JdkSslContext tls = (JdkSslContext) Tls.forMutual(
                false, folder.resolve("ours.pem"), folder.resolve("ours.key"), folder.resolve("ours.pem"));
        HttpClient browser = HttpClient.newBuilder().sslContext(tls.context()).build();
        Predicate<String> connects = origin -> browser.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create(addresses.get(1)), new WebSocket.Listener() {})
                .thenAccept(WebSocket::abort)
                .handle((done, refusal) -> refusal == null)
                .join();

        assertThat(connects).accepts(addresses.get(0).replace("wss:", "https:")).rejects("https://127.0.0.1:1");
    }

    /** With TLS 1.2, the handshake itself tells. */
    private boolean isLetIn(String name) throws IOException {
        URI node = URI.create(database.heartbeats().present().get(0).node());
        JdkSslContext tls = (JdkSslContext) Tls.forMutual(
                false, folder.resolve(name + ".pem"), folder.resolve(name + ".key"), folder.resolve("ours.pem"));
        try (SSLSocket socket =
                (SSLSocket) tls.context().getSocketFactory().createSocket(node.getHost(), node.getPort())) {
            socket.setEnabledProtocols(new String[] {"TLSv1.2"});
            socket.startHandshake();
            return true;
        } catch (SSLException | SocketException refused) {
            return false;
        }
    }
}
