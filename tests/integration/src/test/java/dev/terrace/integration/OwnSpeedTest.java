package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.Player;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OwnSpeedTest {
    @ParameterizedTest
    @EnumSource(Movement.class)
    void aPlayersSpeedAndTerrainsArePredictedAndOutlastARestart(Movement movement, @TempDir Path folder) {
        MemoryMap map = Scenario.parse("river", "level 0\n ..." + "~".repeat(30) + "\n " + ".".repeat(33))
                .map();
        map.finish(map.definition().withMovement(movement), List.of());
        try (SteppedWorld world = new SteppedWorld(Fields.folder(folder, map), Game.NONE)) {
            world.join(ClientOptions.of("ann"));
            Player ann = world.server().world().player("ann");
            ann.teleport(CellPos.ORIGIN);
            ann.setSpeed(12);
            ann.setTerrains(Set.of(Terrain.LAND, Terrain.WATER));
            world.settle();
            world.restart();
            SteppedPlayer swimmer = world.join(ClientOptions.of("ann"));
            SteppedPlayer watcher = world.join(ClientOptions.of("bob"));
            world.server().world().player("bob").teleport(new CellPos(12, 1, 0));
            world.settle();

            swimmer.client().movement().hold(Direction.E);
            world.tick(30);

            RemoteActor self = swimmer.client().actors().self();
            assertThat(self.x()).isCloseTo(17, within(1));
            assertThat(swimmer.client().actors().self().offsetXCells(Long.MAX_VALUE / 2))
                    .as("it is drawn no farther back than the server's last word")
                    .isGreaterThanOrEqualTo((float) (self.centre().x()
                                    - Point.centreOf(self.x(), 0).x())
                            / Point.SUBUNITS_PER_CELL);
            assertThat(world.server().world().player("ann").velocity().x()).isCloseTo(12, within(0.01));
            assertThat(watcher.client().actors().named("ann").speed()).isEqualTo(12_000);
        }
    }
}
