package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Three nodes, one of which dies at each step of a hand-over in turn. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class HandOverDeathTest {
    private static final Duration PROMISE = Duration.ofSeconds(30);

    /** The sooner a map starts again, the harder this is, and the quicker the test. */
    private static final List<String> SHORT_WAITS =
            List.of("-Dpekko.cluster.split-brain-resolver.stable-after=4s", "-Dterrace-lease.heartbeat-timeout=8s");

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
    void aHandOverHappensOnceWhereverInItANodeDies() throws Exception {
        for (int i = 0; i < 3; i++) {
            cluster.startNode(SHORT_WAITS);
        }
        cluster.letPlayersIn();
        List<NodeProcess> nodes = cluster.nodes;
        for (Mishap mishap : Mishap.values()) {
            List<NodeProcess> living =
                    nodes.stream().filter(NodeProcess::isAlive).toList();

            mishap.arm(folder);

            cluster.playUntil("a node dies " + mishap, () -> !living.stream().allMatch(NodeProcess::isAlive));
            assertThat(mishap.isArmed(folder)).isFalse();
            NodeProcess spare = cluster.startNode(SHORT_WAITS);
            cluster.playARound("after a death " + mishap, PROMISE);
            cluster.playUntil("a new node is up", () -> !spare.address().isEmpty());
        }
        cluster.assertEachIsOnlineOnce(nodes.get(nodes.size() - 1));
        cluster.checkSnapshot();
    }
}
