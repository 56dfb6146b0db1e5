package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.junit.jupiter.api.io.TempDir;

/** Runs the cases of several subjects on the same {@link TwoNodes}, since starting those takes longer than most cases do. */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest implements ClusterGameCases, ClusterAdmissionCases, ClusterLoginCases, ClusterEditorCases {
    private TwoNodes cluster;

    @RegisterExtension
    final ParameterResolver clusterOfCases = new TypeBasedParameterResolver<TwoNodes>() {
        @Override
        public TwoNodes resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return cluster;
        }
    };

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        cluster = new TwoNodes(folder);
        cluster.start();
    }

    @AfterAll
    void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    @BeforeEach
    void gather() {
        cluster.crowd = new Crowd(cluster.folder.resolve("ours.pem"));
    }

    @AfterEach
    void disperse() {
        cluster.crowd.close();
    }

    // First, while the maps are sure to be dealt out in turn.
    @Test
    @Order(1)
    void chatAndBroadcastsReachEveryMapOnce() {
        List<Guest> all = IntStream.range(0, 4)
                .mapToObj(i -> cluster.guest("chatter-" + i))
                .toList();
        cluster.crowd.runUntil(
                "both nodes are in use",
                () -> all.stream().allMatch(Guest::isIn)
                        && all.stream()
                                        .map(guest -> guest.lastSentTo)
                                        .distinct()
                                        .count()
                                > 1);

        all.get(0).client.say("hello");
        all.get(0).client.say("/shout news");
        all.get(0).client.say("bye");

        for (Guest guest : all) {
            cluster.hear(guest, "chatter-0: bye");
            cluster.hear(guest, "bell [" + guest.client.map().name() + "]");
            assertThat(guest.heard).containsOnlyOnce("chatter-0: hello", "news");
            assertThat(guest.heard.stream()
                            .filter(line -> line.startsWith("bell"))
                            .distinct())
                    .hasSize(1);
        }
    }

    // Last, since it leaves only one node.
    @Test
    @Order(Integer.MAX_VALUE)
    void aNodeThatStopsSendsItsPlayersAfterTheirMaps() {
        List<Guest> all = IntStream.range(0, 4)
                .mapToObj(i -> cluster.guest("stayer-" + i))
                .toList();
        int index = cluster.addresses.indexOf(all.get(1).lastSentTo);
        String gone = cluster.addresses.remove(index);

        CompletableFuture<Void> closing = CompletableFuture.runAsync(cluster.nodes.remove(index)::close);
        cluster.crowd.runUntil(
                "all are on the other node",
                () -> closing.isDone()
                        && all.stream().allMatch(guest -> guest.isIn() && !guest.lastSentTo.equals(gone)));
        assertThat(closing).isCompleted();
        assertThat(all)
                .noneMatch(guest -> guest.wasLost)
                .allMatch(guest -> guest.client.player().get(CommandGame.LOGINS) == 1);
    }
}
