package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of the players of a node that is stopped. */
@Timeout(180)
class PlannedStopTest {
    /** It is longer than a node waits for the answer to one request for a ticket. */
    private static final int SLOW_START_SECONDS = 2;

    @TempDir
    Path folder;

    private final TestDatabase postgres = new TestDatabase();

    @Test
    void aPlayerIsSentOnAlsoIfItsMapIsSlowToStartElsewhere() throws IOException {
        WorldFolder world = Ring.create(folder.resolve("world"), 2);
        WorldDatabase.moveIn(world, postgres.address());
        Path file = postgres.writeClusterFile(folder.resolve("cluster.toml"));
        AtomicInteger logins = new AtomicInteger();
        Game quick = game -> game.on(GameEvent.Joining.class, joining -> logins.incrementAndGet());
        Game slow = quick.and(PlannedStopTest::startSlowly);
        try (TerraceNode first = TerraceNode.start(world.path(), file, () -> quick);
                TerraceNode second = TerraceNode.start(world.path(), file, () -> slow);
                Crowd crowd = new Crowd(null)) {
            Guest hero = crowd.join(first.listen("127.0.0.1", 0), "hero", "");
            String address = second.listen("127.0.0.1", 0);

            CompletableFuture<Void> closing = CompletableFuture.runAsync(first::close);
            crowd.runUntil(
                    "it has followed or is lost",
                    () -> closing.isDone() && (hero.wasLost || (hero.isIn() && hero.lastSentTo.equals(address))));

            assertThat(hero.wasLost).isFalse();
            assertThat(logins).hasValue(1);
        }
    }

    private static void startSlowly(GameWorld game) {
        if (game.maps().stream().anyMatch(GameMap::runsHere)) {
            new CompletableFuture<Void>()
                    .completeOnTimeout(null, SLOW_START_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
    }
}
