package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Three running nodes, with the network between them cut. All still reach the database and their clients, so only the
 * epochs keep two of them from writing one map.
 */
@Tag("slow")
@EnabledOnOs(value = OS.LINUX, disabledReason = "each node needs a loopback address of its own")
@Timeout(900)
class PartitionTest {
    private static final Duration PROMISE = Duration.ofSeconds(45);
    private static final int NODES = 3;

    @TempDir
    Path folder;

    /** For each node, the route by which the others reach it. */
    private final List<Relay> routes = new ArrayList<>();

    private TradingCluster cluster;

    @BeforeEach
    void createWorld() {
        cluster = new TradingCluster(folder);
    }

    @AfterEach
    void stop() throws InterruptedException, IOException {
        if (cluster != null) {
            cluster.stop();
        }
        for (Relay route : routes) {
            route.close();
        }
    }

    @Test
    void nothingIsLostOrDoubledAndAllPlayAgain() throws IOException {
        for (int i = 0; i < NODES; i++) {
            startNode(i);
        }
        cluster.letPlayersIn();

        // The oldest node has the shard coordinator too.
        isolate(0);
        playThroughCut("in a cut into two and one");

        routes.get(1).fallSilent();
        playThroughCut("while a node is heard and hears nothing");

        for (int i = 0; i < 2; i++) {
            isolate(2);
            playFor(Duration.ofSeconds(7));
            routes.forEach(Relay::mend);
            playFor(Duration.ofSeconds(2));
        }
        cluster.travellers.forEach(Traveller::forgetHalt);
        cluster.playARound("after a flapping link", PROMISE);
        awaitAllNodes();

        cluster.assertEachIsOnlineOnce(cluster.nodes.get(0));
        cluster.checkSnapshot();
    }

    /** A node listens and dials at an address of its own, by which the relays tell the nodes apart. */
    private void startNode(int index) throws IOException {
        String host = addressOf(index).getHostAddress();
        Relay route = Relay.toSamePortOf(addressOf(index));
        routes.add(route);
        cluster.startNode(
                List.of(
                        "-Dpekko.remote.artery.bind.hostname=" + host,
                        "-Dpekko.remote.artery.advanced.tcp.outbound-client-hostname=" + host),
                "node = '127.0.0.1:" + route.port() + "'");
    }

    private void isolate(int index) throws IOException {
        routes.get(index).fallSilent();
        for (Relay route : routes) {
            route.fallSilentFor(addressOf(index));
        }
    }

    private void playThroughCut(String when) {
        cluster.playARound(when, PROMISE);
        cluster.playUntil("a node is given up " + when, () -> cluster.members() < NODES);
        routes.forEach(Relay::mend);
        awaitAllNodes();
    }

    private void awaitAllNodes() {
        cluster.playUntil("all nodes are back", () -> cluster.members() == NODES);
        assertThat(cluster.travellers).allMatch(each -> each.longestHaltNanos < PROMISE.toNanos());
    }

    private void playFor(Duration time) {
        long endNanos = System.nanoTime() + time.toNanos();
        cluster.playUntil("some time has passed", () -> System.nanoTime() - endNanos > 0);
    }

    private static InetAddress addressOf(int index) throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) (11 + index)});
    }
}
