package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Over a round trip of 150 to 250 ms, with stalls. */
class PredictionTest {
    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource(Movement.class)
    void thePlayerAnswersInTheSameFrameAndNeverSnapsBack(Movement movement) {
        try (SteppedWorld world = arena(movement)) {
            SteppedPlayer a = world.join(ClientOptions.of("a").withLink(1, Integer.MAX_VALUE));
            SteppedPlayer watcher = world.join(ClientOptions.of("watcher"));
            world.server().world().player("watcher").teleport(new CellPos(10, 10, 0));
            world.settle();
            a.client().movement().hold(Direction.E);
            a.client().update();
            assertThat(a.self().isMoving(a.clockNanos())).isTrue();

            List<Double> drawn = new ArrayList<>();
            for (int tick = 0; tick < 150; tick++) {
                jitter(a, tick);
                world.tick();
                drawn.add(drawnX(a, a.self()));
            }
            a.client().movement().hold(null);
            a.setBytesPerTick(Integer.MAX_VALUE);
            world.tick(20);

            assertThat(drawn).isSorted();
            double atTheWall = movement == Movement.FREE ? (800 - 10 - 12) / 32.0 - 0.5 : 24;
            assertThat(drawnX(a, a.self())).isCloseTo(atTheWall, within(0.02));
            assertThat(drawnX(watcher, watcher.client().actors().named("a"))).isCloseTo(atTheWall, within(0.02));
            assertThat(drawn.get(40)).as("at full speed, 2 s in").isGreaterThan(13.5);
        }
    }

    @Test
    void aStepThatTheServerRefusesIsTakenBack() {
        try (SteppedWorld world = arena(Movement.GRID)) {
            world.server()
                    .world()
                    .on(GameEvent.Moving.class, event -> event.veto().cancel("No."));
            SteppedPlayer a = world.join(ClientOptions.of("a").withLink(2, Integer.MAX_VALUE));
            a.client().commands().step(Direction.E, StopRule.NONE);
            world.tick(3);
            assertThat(drawnX(a, a.self())).isGreaterThan(4.3);
            world.tick(10);

            assertThat(drawnX(a, a.self())).isEqualTo(4);
        }
    }

    @Test
    void aPathIsWalkedAtFullSpeedOverASlowLink() {
        try (SteppedWorld world = arena(Movement.GRID)) {
            SteppedPlayer a = world.join(ClientOptions.of("a").withLink(3, Integer.MAX_VALUE));
            assertThat(a.client().movement().walkTo(24, 4)).isTrue();

            assertThat(world.tickUntil(() -> a.self().x() == 24)).isLessThan(20 * 4 + 8);
        }
    }

    private void jitter(SteppedPlayer player, int tick) {
        player.setBytesPerTick((tick % 3 == 0 || random.nextBoolean()) ? Integer.MAX_VALUE : 0);
    }

    private static double drawnX(SteppedPlayer player, RemoteActor actor) {
        return Math.round(1000 * (actor.x() + (double) actor.offsetXCells(player.clockNanos()))) / 1000.0;
    }

    private SteppedWorld arena(Movement movement) {
        MemoryMap map = WallDeliveryTest.arenaMap(
                Fog.OPEN, WallSettings.DEFAULT, List.of(WallDeliveryTest.wall(1, 800, 0, 0, 900)));
        map.finish(map.definition().withMovement(movement), map.objects());
        return new SteppedWorld(Fields.folder(folder, map), Game.NONE);
    }
}
