package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes in this process, each with a route of its own to PostgreSQL. */
@Timeout(300)
class LostDatabaseTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();
    private final int port = postgres.address().port();

    @Test
    void playGoesOnWhenOneNodeLosesTheDatabaseAndAgainAfterAllHave() throws IOException {
        WorldFolder world = Ring.create(folder.resolve("world"), 2);
        WorldDatabase.moveIn(world, postgres.address());
        try (WorldDatabase database = new WorldDatabase(world, postgres.address());
                Relay firstRoute = new Relay(port);
                Relay secondRoute = new Relay(port);
                ClusterNode first = nodeBehind(firstRoute, world);
                ClusterNode second = nodeBehind(secondRoute, world);
                Crowd crowd = new Crowd(null)) {
            database.openToRead().accounts().put(Ring.account("ada", UserRole.BUILDER));
            Guest ada = crowd.join(first.listen(LOOPBACK), "ada", Ring.PASSWORD);
            String secondAddress = second.listen(LOOPBACK);
            crowd.runUntil("it has heard of the second", () -> ada.knownAddresses.contains(secondAddress));

            firstRoute.fallSilent();
            awaitStored(mark(ada, 1), ada, crowd, database);
            assertThat(ada.lastSentTo).isEqualTo(secondAddress);

            secondRoute.fallSilent();
            UUID waiting = mark(ada, 2);
            crowd.runUntil("both are out", () -> Stream.of(first, second).allMatch(LostDatabaseTest::isOut));
            assertThat(ada.editResults).doesNotContainKey(waiting);

            Stream.of(firstRoute, secondRoute).forEach(Relay::mend);
            awaitStored(waiting, ada, crowd, database);
            crowd.runUntil("both are well", () -> first.clusterTrouble() == null && second.clusterTrouble() == null);
            crowd.runUntil(
                    "both have sent a heartbeat",
                    () -> database.heartbeats().present().size() == 2);
        }
    }

    private ClusterNode nodeBehind(Relay route, WorldFolder world) throws IOException {
        Path file = postgres.writeClusterFileBehind(route, folder.resolve("cluster.toml"));
        return new ClusterNode(world, ClusterFile.read(file), () -> Game.NONE);
    }

    private static boolean isOut(ClusterNode node) {
        return "the node is not in its cluster".equals(node.clusterTrouble());
    }

    private static UUID mark(Guest builder, int number) {
        UUID id = new UUID(0, number);
        builder.client.edit(id, Edit.setCell(cellOf(id), 0, Ring.MARK));
        return id;
    }

    private static void awaitStored(UUID id, Guest builder, Crowd crowd, WorldDatabase database) {
        long startNanos = System.nanoTime();
        crowd.runUntil("the edit is answered", () -> builder.editResults.containsKey(id));
        System.out.printf(
                "answered after a halt of %d ms%n", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos));

        CellPos cell = cellOf(id);
        assertThat(builder.editResults).containsEntry(id, "ok");
        assertThat(database.openToRead()
                        .map(Ring.mapName(0))
                        .chunk(cell.chunk())
                        .get(0, cell.indexInChunk()))
                .isEqualTo(Ring.MARK);
    }

    private static CellPos cellOf(UUID id) {
        return new CellPos(8, (int) id.getLeastSignificantBits(), 0);
    }
}
