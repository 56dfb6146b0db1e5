package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Three node processes and PostgreSQL, under builders who cross portals, edit and trade coins throughout. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class FailoverTest {
    private static final int MAPS = 6;
    private static final int TRAVELLERS = 12;
    private static final int COINS = 30;
    private static final Duration PROMISE = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    private final List<NodeProcess> nodes = new ArrayList<>();
    private final List<Traveller> travellers = new ArrayList<>();
    private final Crowd crowd = new Crowd(null);
    private WorldDatabase database;
    private Guest bystander;
    private List<String> javaOptions = List.of();
    private int snapshots;
    private long nextSnapshotNanos = System.nanoTime();

    @AfterEach
    void stop() throws InterruptedException {
        crowd.close();
        for (NodeProcess node : nodes) {
            node.kill();
            if (Boolean.getBoolean("terrace.showLogs")) {
                System.out.println("---- " + node.address() + "\n" + node.log());
            }
        }
        if (database != null) {
            database.close();
        }
    }

    @Test
    void nothingIsLostOrDoubledAndAllPlayOn() throws Exception {
        start();
        playARound("with nothing wrong");
        List<Long> handOverMs = travellers.stream()
                .flatMap(each -> each.handOverMs.stream())
                .sorted()
                .toList();
        System.out.printf(
                "%d hand-overs: median %d ms, longest %d ms%n",
                handOverMs.size(), handOverMs.get(handOverMs.size() / 2), handOverMs.get(handOverMs.size() - 1));

        long downloadedBytes = downloadedChunkBytes();
        assertThat(downloadedBytes).isPositive();

        // The oldest node has the shard coordinator too, which makes its loss the slowest to mend.
        assertThat(nodes).allMatch(NodeProcess::runsAMap);
        nodes.get(0).kill();
        playARound("after a kill");

        NodeProcess sleeper = nodes.get(1);
        sleeper.signal("STOP");
        playARound("during a pause of one of the last two nodes");
        assertThat(nodes.get(2).count("is given up")).isEqualTo(2);
        sleeper.signal("CONT");
        playUntil("the sleeper runs a map again", () -> sleeper.count("joins it again") > 0 && sleeper.runsAMap());
        assertThat(sleeper.log()).contains("will start again from its last commit");
        playARound("after its return");

        nodes.get(2).signal("TERM");
        playARound("after a stop on purpose");
        playUntil("the node has ended", () -> !nodes.get(2).isAlive());
        assertThat(nodes.get(2).log()).doesNotContain("will start again from its last commit");

        assertThat(bystander.isIn()).isTrue();
        assertThat(downloadedChunkBytes())
                .as("as all resumed from their caches")
                .isEqualTo(downloadedBytes);
        assertEachIsOnlineOnce(sleeper);
        checkSnapshot();
        System.out.printf(
                "%d acknowledged edits, %d crossings, %d snapshots checked%n",
                travellers.stream().mapToInt(each -> each.acknowledged.size()).sum(),
                travellers.stream().mapToInt(each -> each.crossings).sum(),
                snapshots);
        assertThat(nodes).noneMatch(node -> node.log().contains(System.getenv(DatabaseAddress.PASSWORD_VARIABLE)));
    }

    @Test
    void aHandOverHappensOnceWhereverInItANodeDies() throws Exception {
        // The sooner a map starts again, the harder this is, and the quicker the test.
        javaOptions =
                List.of("-Dpekko.cluster.split-brain-resolver.stable-after=4s", "-Dterrace-lease.heartbeat-timeout=8s");

        start();
        for (Mishap mishap : Mishap.values()) {
            List<NodeProcess> living =
                    nodes.stream().filter(NodeProcess::isAlive).toList();

            mishap.arm(folder);

            playUntil("a node dies " + mishap, () -> !living.stream().allMatch(NodeProcess::isAlive));
            assertThat(mishap.isArmed(folder)).isFalse();
            NodeProcess spare = startNode();
            playARound("after a death " + mishap);
            playUntil("a new node is up", () -> !spare.address().isEmpty());
        }
        assertEachIsOnlineOnce(nodes.get(nodes.size() - 1));
        checkSnapshot();
    }

    private NodeProcess startNode() throws IOException {
        NodeProcess node = new NodeProcess(
                folder.resolve("world"),
                folder.resolve("cluster.toml"),
                folder.resolve("node" + nodes.size()),
                javaOptions);
        nodes.add(node);
        return node;
    }

    private long downloadedChunkBytes() {
        return Stream.concat(travellers.stream().map(each -> each.guest), Stream.of(bystander))
                .mapToLong(guest -> guest.client.traffic().chunkBytes())
                .sum();
    }

    private void start() throws IOException {
        TestDatabase postgres = new TestDatabase();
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
        database = new WorldDatabase(world, postgres.address());
        postgres.writeClusterFile(folder.resolve("cluster.toml"));
        for (int i = 0; i < 3; i++) {
            startNode();
            crowd.runUntil("the first node is up", () -> !nodes.get(0).address().isEmpty());
        }
        crowd.runUntil(
                "all nodes are up",
                () -> nodes.stream().noneMatch(node -> node.address().isEmpty()));
        List<Guest> guests = IntStream.range(0, TRAVELLERS)
                .mapToObj(i -> crowd.join(nodes.get(i % 3).address(), "t" + i, Ring.PASSWORD))
                .toList();
        bystander = crowd.join(nodes.get(0).address(), "guest", "");
        guests.forEach(guest -> travellers.add(new Traveller(guest, travellers.size())));
    }

    /** Until everyone has been on every map. Nobody may go longer than promised without an edit being acknowledged. */
    private void playARound(String when) {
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
        assertThat(longest).as(when).isLessThan(PROMISE);
    }

    private void playUntil(String what, BooleanSupplier done) {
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
    private void checkSnapshot() {
        WorldFolder copy = new WorldFolder(folder.resolve("snapshot" + snapshots++));
        database.copyTo(copy.path());
        try (WorldStore store = copy.openToRead()) {
            Stream<String> lying = store.mapNames().stream()
                    .flatMap(map -> store.map(map).objects().stream())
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

    private void assertEachIsOnlineOnce(NodeProcess node) {
        crowd.runUntil(
                "all stand still",
                () -> travellers.stream().map(each -> each.guest).allMatch(Guest::standsStill));
        Guest admin = crowd.join(node.address(), "admin", Ring.PASSWORD);
        admin.client.say("/who");
        // Its answer takes two seconds, by when any double has answered too.
        admin.client.say("/kick nobody");
        crowd.runUntil("every map has answered", () -> admin.heard.contains("nobody named nobody is online"));
        assertThat(admin.heard.stream().filter(line -> line.startsWith("t")).map(line -> line.replaceFirst(":.*", "")))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, TRAVELLERS).mapToObj(i -> "t" + i).toList());
    }
}
