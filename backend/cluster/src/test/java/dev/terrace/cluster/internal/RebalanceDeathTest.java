package dev.terrace.cluster.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A node dies just after another has joined, and is asked to give maps up before its death is noticed. */
@Tag("slow")
@Timeout(600)
class RebalanceDeathTest {
    private static final Duration PROMISE = Duration.ofSeconds(45);

    /** The next rebalance then starts within the silence that a node is allowed. */
    private static final List<String> EAGER_REBALANCE = List.of("-Dpekko.cluster.sharding.rebalance-interval=4s");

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
    void itsMapsStartElsewhere() throws IOException, InterruptedException {
        cluster.startNode(EAGER_REBALANCE);
        // The first node has the shard coordinator, which must live to remember the rebalance.
        NodeProcess victim = cluster.startNode(EAGER_REBALANCE);
        cluster.letPlayersIn();
        NodeProcess newcomer = cluster.startNode(EAGER_REBALANCE);
        // Each rebalance moves one map: first one of the first node, and then one of the second.
        cluster.playUntil("the third node has a map", () -> newcomer.count("runs here") > 0);

        victim.kill();

        cluster.playARound("after a death during a rebalance", PROMISE);
        cluster.checkSnapshot();
    }
}
