package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Node processes and PostgreSQL, under builders who cross portals, edit and trade coins throughout. */
final class TradingCluster {
    private static final Duration ROLL_CALL = Duration.ofSeconds(15);
    private static final int MAX_ROLL_CALLS = 6;
    private static final int MAPS = 6;
    private static final int TRAVELLERS = 12;
    private static final int COINS = 30;

    final List<NodeProcess> nodes = new ArrayList<>();
    final List<Traveller> travellers = new ArrayList<>();
    Guest bystander;
    int snapshots;

    private final TestDatabase postgres = new TestDatabase();
    private final Crowd crowd = new Crowd(null);
    private final Path folder;
    private final WorldDatabase database;
    private long nextSnapshotNanos = System.nanoTime();

    TradingCluster(Path folder) {
        this.folder = folder;
        database = createWorld();
    }

    void stop() throws InterruptedException {
        crowd.close();
        for (NodeProcess node : nodes) {
            node.kill();
            if (Boolean.getBoolean("terrace.showLogs")) {
                System.out.println("---- " + node.log());
            }
        }
        database.close();
    }

    /** How many nodes have sent a heartbeat lately, and have not been given up. */
    int members() {
        return database.heartbeats().present().size();
    }

    NodeProcess startNode(List<String> javaOptions, String... clusterFileLines) throws IOException {
        NodeProcess node = new NodeProcess(
                folder.resolve("world"),
                postgres.writeClusterFile(folder.resolve("cluster" + nodes.size() + ".toml"), clusterFileLines),
                folder.resolve("node" + nodes.size()),
                javaOptions);
        nodes.add(node);
        crowd.runUntil("the first node is up", () -> !nodes.get(0).address().isEmpty());
        return node;
    }

    long downloadedChunkBytes() {
        return Stream.concat(travellers.stream().map(each -> each.guest), Stream.of(bystander))
                .mapToLong(guest -> guest.client.traffic().chunkBytes())
                .sum();
    }

    private WorldDatabase createWorld() {
        WorldFolder world = Ring.create(folder.resolve("world"), MAPS);
        try (WorldStore store = world.open()) {
            List<Write> writes = new ArrayList<>();
            for (int i = 0; i < COINS; i++) {
                writes.add(new Write.Thing(
                        Ring.mapName(i % MAPS),
                        Ring.FIRST_FREE_ID + i,
                        CoinGame.coin(Ring.FIRST_FREE_ID + i, "c" + i)));
            }
            for (int i = 0; i < TRAVELLERS; i++) {
                store.accounts().put(Ring.account("t" + i, UserRole.BUILDER));
                writes.add(new Write.Player(
                        ActorState.newcomer("t" + i, Ring.mapName(i % MAPS), new CellPos(0, i + 1, 0))));
            }
            store.accounts().put(Ring.account("admin", UserRole.ADMIN));
            store.commit(0, writes);
        }
        WorldDatabase.moveIn(world, postgres.address());
        return new WorldDatabase(world, postgres.address());
    }

    /** Call it once the first nodes are started. */
    void letPlayersIn() {
        crowd.runUntil(
                "all nodes are up",
                () -> nodes.stream().noneMatch(node -> node.address().isEmpty()));
        List<Guest> guests = IntStream.range(0, TRAVELLERS)
                .mapToObj(i -> crowd.connect(nodes.get(i % nodes.size()).address(), "t" + i, Ring.PASSWORD))
                .toList();
        bystander = crowd.join(nodes.get(0).address(), "guest", "");
        crowd.runUntil("all are in", () -> guests.stream().allMatch(Guest::isIn));
        guests.forEach(guest -> travellers.add(new Traveller(guest, travellers.size())));
    }

    /** Until everyone has been on every map. Nobody may go longer than promised without an edit being acknowledged. */
    void playARound(String when, Duration promise) {
        travellers.forEach(each -> each.longestHaltNanos = 0);
        Map<Traveller, Integer> goals =
                travellers.stream().collect(Collectors.toMap(each -> each, each -> each.crossings + MAPS + 1));
        playUntil(
                "all have gone round " + when,
                () -> travellers.stream().allMatch(each -> each.crossings >= goals.get(each)));
        Duration longest = Duration.ofNanos(travellers.stream()
                .mapToLong(each -> each.longestHaltNanos)
                .max()
                .orElseThrow());
        System.out.printf("%s: the longest halt was %d ms%n", when, longest.toMillis());
        assertThat(longest).as(when).isLessThan(promise);
    }

    void playUntil(String what, BooleanSupplier done) {
        crowd.runUntil(what, () -> {
            travellers.forEach(Traveller::act);
            assertThat(bystander.client.endReason()).isNull();
            if (System.nanoTime() - nextSnapshotNanos > 0) {
                checkSnapshot();
                nextSnapshotNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
            }
            return done.getAsBoolean();
        });
    }

    /** The world as of one moment has each coin once, and every edit that was acknowledged before. */
    void checkSnapshot() {
        WorldFolder copy = new WorldFolder(folder.resolve("snapshot" + snapshots++));
        database.copyTo(copy.path());
        try (WorldStore store = copy.openToRead()) {
            Stream<String> lying = store.mapNames().stream()
                    .flatMap(map -> Stream.concat(store.map(map).objects().stream(), objectsQueuedFor(map, store)))
                    .filter(object -> object.kind().equals(CoinGame.COIN))
                    .map(MapObject::name);
            Stream<String> carried = Stream.concat(
                            IntStream.range(0, TRAVELLERS).mapToObj(i -> "t" + i), Stream.of("admin", "guest"))
                    .map(store::player)
                    .filter(Objects::nonNull)
                    .flatMap(player -> Stream.of(
                                    CoinGame.PURSE.read(player.profile().data()).split(" ", -1))
                            .skip(1));
            assertThat(Stream.concat(lying, carried))
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.range(0, COINS).mapToObj(i -> "c" + i).toList());

            Map<List<?>, Chunk> chunks = new HashMap<>();
            assertThat(travellers.stream()
                            .flatMap(each -> each.acknowledged.stream())
                            .filter(mark -> !chunks.computeIfAbsent(
                                            List.of(mark.map(), mark.cell().chunk()),
                                            key -> store.map(mark.map())
                                                    .chunk(mark.cell().chunk()))
                                    .get(0, mark.cell().indexInChunk())
                                    .equals(Ring.MARK)))
                    .as("lost edits")
                    .isEmpty();
        }
    }

    void assertEachIsOnlineOnce(NodeProcess node) {
        crowd.runUntil(
                "all stand still",
                () -> travellers.stream().map(each -> each.guest).allMatch(Guest::standsStill));
        Guest admin = crowd.join(node.address(), "admin", Ring.PASSWORD);
        List<String> names =
                IntStream.range(0, TRAVELLERS).mapToObj(i -> "t" + i).toList();
        // A node that has just come back is still taking maps over, and a map that moves does not answer.
        List<String> online = whoIsOnline(admin);
        for (int tries = 1; tries < MAX_ROLL_CALLS && !online.containsAll(names); tries++) {
            assertThat(online).doesNotHaveDuplicates();
            online = whoIsOnline(admin);
        }
        assertThat(online).containsExactlyInAnyOrderElementsOf(names);
    }

    /** The travellers that the maps report, or none if the admin's own map moved before all had answered. */
    private List<String> whoIsOnline(Guest admin) {
        String lastAnswer = "nobody named nobody is online";
        long endNanos = System.nanoTime() + ROLL_CALL.toNanos();
        admin.heard.clear();
        admin.client.say("/who");
        // Its answer takes two seconds, by when any double has answered too.
        admin.client.say("/kick nobody");
        crowd.runUntil(
                "every map has answered", () -> admin.heard.contains(lastAnswer) || System.nanoTime() - endNanos > 0);
        return admin.heard.stream()
                .filter(line -> line.startsWith("t") && admin.heard.contains(lastAnswer))
                .map(line -> line.replaceFirst(":.*", ""))
                .toList();
    }

    private static Stream<MapObject> objectsQueuedFor(String map, WorldStore store) {
        return store.queuedRequests(map).stream()
                .map(queued -> (MapRequest.Change) RequestCodec.decode(queued.request()))
                .map(change -> ((Edit.SwapObject) change.edit()).object());
    }
}
