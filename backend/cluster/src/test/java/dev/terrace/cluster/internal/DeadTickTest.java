package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A node does not go on once one of its tick threads has died. */
@Timeout(120)
class DeadTickTest {
    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();

    @Test
    void aMapWhoseTickThreadDiesEndsItsNodeWithTheCause() throws IOException {
        WorldFolder world = Ring.create(folder.resolve("world"), 2);
        WorldDatabase.moveIn(world, postgres.address());
        Game game = running -> running.on(GameEvent.Joining.class, joining -> {
            throw new OutOfMemoryError("in a listener");
        });
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"));
        try (TerraceNode node = TerraceNode.start(world.path(), file, () -> game);
                Crowd crowd = new Crowd(null)) {
            crowd.connect(node.listen("127.0.0.1", 0), "ada", "");
            CompletableFuture<Void> running = CompletableFuture.runAsync(() -> assertThatThrownBy(node::runUntilStopped)
                    .hasMessageStartingWith("the tick thread died of java.lang.OutOfMemoryError: in a listener"));

            crowd.runUntil("the node has ended", running::isDone);

            running.join();
        }
    }
}
