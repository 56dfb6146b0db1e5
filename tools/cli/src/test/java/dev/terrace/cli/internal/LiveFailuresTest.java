package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.bots.internal.Bots;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a server with real threads when one of them fails or blocks. */
@Timeout(120)
class LiveFailuresTest {

    @TempDir
    Path folder;

    private WorldFolder world;

    @BeforeEach
    void createTheWorld() {
        world = new WorldFolder(folder);
        world.putMap(Scenario.parse("yard", "level 0\n ....").map()::copyTo);
    }

    @Test
    void blockedBackgroundJobsKeepNobodyOutAndHaveALimit() {
        Semaphore never = new Semaphore(0);
        Consumer<GameWorld> block = game -> game.inBackground(
                () -> {
                    never.acquireUninterruptibly();
                    return 0;
                },
                result -> {});
        Game game =
                running -> IntStream.range(0, ServerLimits.MAX_BACKGROUND_JOBS).forEach(i -> block.accept(running));
        try (LiveServer server = new LiveServer(world, game);
                Bots bots = new Bots(
                        server.localDialer(false),
                        new Bots.Setup(1, "bot", false, new MemoryCache(0), new MemoryKeyStore()))) {
            bots.awaitArrival();

            assertThat(bots.report().connected()).isOne();
            assertThatThrownBy(server.call(running -> {
                        block.accept(running.world());
                        return 0;
                    })::join)
                    .hasMessageContaining("the number of background jobs is 10001");
        } finally {
            never.release(ServerLimits.MAX_BACKGROUND_JOBS);
        }
    }

    @Test
    void aDeadTickThreadSavesNothingOfItsTickAndReleasesTheWorld() {
        LiveServer server = new LiveServer(
                world,
                running -> running.after(2, () -> {
                    GameMap map = running.startMap();
                    map.edit(new Edit.PutObject(
                            MapObject.inCell(map.newObjectId(), CellPos.ORIGIN, 0, null, new Role.Scenery())
                                    .withName("half")));
                    throw new OutOfMemoryError("in a timer");
                }));

        assertThatThrownBy(server.ended()::join)
                .hasMessageContaining("the tick thread died of java.lang.OutOfMemoryError");

        assertThatThrownBy(server.load()::join).hasMessageContaining("the server has stopped");
        try (WorldStore store = world.open()) {
            assertThat(store.map(store.mapNames().get(0)).objects())
                    .noneMatch(object -> object.name().equals("half"));
        }
        assertThatThrownBy(server::close).isInstanceOf(TerraceException.class);
    }
}
