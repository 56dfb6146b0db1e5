package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.ServerSetup;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.replay.Replay;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileStack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final int TICKS = 300;

    @TempDir
    Path folder;

    private Path recording;

    /** Players shoot, and they and NPCs wander, while the game builds walls, flips a coin for sight, and edits the ground. */
    @BeforeEach
    void record() {
        recording = folder.resolve("run.rec");
        WorldFolder stored = Fields.folder(folder.resolve("world"), Fields.map("main", 2, 1));
        SplittableRandom random = new SplittableRandom(1);
        Game game = world -> {
            GameMap map = world.startMap();
            new Archery().start(world);
            world.addAction(ActionDefinition.of(ActionType.TARGET, "Target").withReachCells(6));
            map.addSpawner(new Spawner(NpcKind.of("cow", "cow"), new CellPos(14, 14, 0), 3, 5, 20));
            world.addSightRule("Tails.", (observer, other) -> random.nextInt(4) > 0);
            world.every(
                    30,
                    () -> map.edit(
                            new Edit.PutObject(WallDeliveryTest.wall(1, 400 + random.nextInt(200), 400, 0, 200))));
            world.every(40, () -> map.edit(Edit.setCell(new CellPos(random.nextInt(32), 16, 0), 0, TileStack.EMPTY)));
            world.on(GameEvent.Joined.class, event -> event.player().grantFlight("potion", 100));
        };
        try (WorldStore store = stored.open();
                Recorder recorder = new Recorder(recording)) {
            Server server = new Server(new ServerSetup(
                    store, stored.settings(), Runnable::run, Runnable::run, Runnable::run, game, recorder));
            List<GameClient> clients = Stream.of("a", "b")
                    .map(name -> new GameClient(
                            LocalLink.to(link -> server.accept(link, false)),
                            new ClientSetup(name, new MemoryCache(0), Runnable::run, () -> 0, false)))
                    .toList();
            for (int tick = 0; tick < TICKS; tick++) {
                for (GameClient client : clients) {
                    client.update();
                    List<RemoteActor> seen = client.actors().all();
                    if (!seen.isEmpty() && client.commands().unanswered() == 0) {
                        client.commands().step(Direction.ALL.get(random.nextInt(8)), StopRule.NONE);
                        client.commands().aim(Archery.SHOOT, Point.centreOf(14, 14), 0);
                        client.commands().act(ActionType.TARGET, seen.get(seen.size() - 1));
                    }
                }
                server.tick();
            }
        }
    }

    @Test
    void reproducesEveryTick() {
        Replay.Outcome outcome = Replay.of(recording);

        assertThat(outcome.ticks()).isEqualTo(TICKS);
        assertThat(outcome.inputs()).isGreaterThan(150);
        assertThat(outcome.cutShort()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "\"cellsPerSecond\":10.0, \"cellsPerSecond\":10.1",
        "\"direction\":\"E\", \"direction\":\"W\"",
        "\"answers\":[true], \"answers\":[false]"
    })
    void namesTheTickThatComesOutDifferently(String recorded, String planted) throws IOException {
        String text;
        try (InputStream in = new ZstdInputStream(Files.newInputStream(recording))) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        assertThat(text).contains(recorded);
        Files.write(recording, Zstd.compress(text.replace(recorded, planted).getBytes(UTF_8)));

        assertThatThrownBy(() -> Replay.of(recording))
                .hasMessageMatching(".*: tick \\d+ of map main gives the state .*");
    }

    @Test
    void playsWhatThereIsOfARecordingThatWasCutShort() throws IOException {
        byte[] whole = Files.readAllBytes(recording);
        Files.write(recording, Arrays.copyOf(whole, whole.length * 2 / 3));
        Replay.Outcome outcome = Replay.of(recording);

        assertThat(outcome.ticks()).isBetween(1L, TICKS - 1L);
        assertThat(outcome.cutShort()).isTrue();
    }
}
