package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Three nodes, which are killed, paused and stopped in turn. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class FailoverTest {
    private static final Duration PROMISE = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    private TradingCluster cluster;

    @BeforeEach
    void createWorld() {
        cluster = new TradingCluster(folder);
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (cluster != null) {
            cluster.stop();
        }
    }

    @Test
    void nothingIsLostOrDoubledAndAllPlayOn() throws Exception {
        for (int i = 0; i < 3; i++) {
            cluster.startNode(List.of());
        }
        cluster.letPlayersIn();
        List<NodeProcess> nodes = cluster.nodes;
        cluster.playARound("with nothing wrong", PROMISE);
        List<Long> handOverMs = cluster.travellers.stream()
                .flatMap(each -> each.handOverMs.stream())
                .sorted()
                .toList();
        System.out.printf(
                "%d hand-overs: median %d ms, longest %d ms%n",
                handOverMs.size(), handOverMs.get(handOverMs.size() / 2), handOverMs.get(handOverMs.size() - 1));

        long downloadedBytes = cluster.downloadedChunkBytes();
        assertThat(downloadedBytes).isPositive();

        // The oldest node has the shard coordinator too, which makes its loss the slowest to mend.
        // A node whose region has registered late gets its first map only at a rebalance.
        cluster.playUntil("every node runs a map", () -> nodes.stream().allMatch(NodeProcess::runsAMap));
        nodes.get(0).kill();
        cluster.playARound("after a kill", PROMISE);

        NodeProcess sleeper = nodes.get(1);
        sleeper.signal("STOP");
        cluster.playARound("during a pause of one of the last two nodes", PROMISE);
        assertThat(nodes.get(2).count("is given up")).isEqualTo(2);
        sleeper.signal("CONT");
        cluster.playUntil(
                "the sleeper runs a map again", () -> sleeper.count("joins it again") > 0 && sleeper.runsAMap());
        assertThat(sleeper.log()).contains("will start again from its last commit");
        cluster.playARound("after its return", PROMISE);

        nodes.get(2).signal("TERM");
        cluster.playARound("after a stop on purpose", PROMISE);
        cluster.playUntil("the node has ended", () -> !nodes.get(2).isAlive());
        assertThat(nodes.get(2).log()).doesNotContain("will start again from its last commit");

        assertThat(cluster.bystander.isIn()).isTrue();
        assertThat(cluster.downloadedChunkBytes())
                .as("as all resumed from their caches")
                .isEqualTo(downloadedBytes);
        cluster.assertEachIsOnlineOnce(sleeper);
        cluster.checkSnapshot();
        System.out.printf(
                "%d acknowledged edits, %d crossings, %d snapshots checked%n",
                cluster.travellers.stream()
                        .mapToInt(each -> each.acknowledged.size())
                        .sum(),
                cluster.travellers.stream().mapToInt(each -> each.crossings).sum(),
                cluster.snapshots);
        assertThat(nodes).noneMatch(node -> node.log().contains(System.getenv(DatabaseAddress.PASSWORD_VARIABLE)));
    }
}
