package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A level's wall settings, as players who are connected feel them. */
class WallSettingsChangeTest {
    private static final List<MapObject> WALLS = List.of(WallDeliveryTest.wall(1, 300, 20, 0, 600));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"OPEN, 32", "RADIUS, 100", "OPEN, 1048576", "RADIUS, 1048576"})
    void aPlayerGetsTheWallsAgainInCellsOfTheNewSize(Fog fog, int cellUnits) {
        try (SteppedWorld world = worldOf(WallDeliveryTest.arenaMap(fog, WallSettings.DEFAULT, WALLS))) {
            SteppedPlayer player = world.join(ClientOptions.of("a"));

            set(world, 0, WallSettings.DEFAULT.withCellUnits(cellUnits));
            world.settle();

            assertThatItHasAllWalls(world, player);
            assertThat(player.client().map().walls().on(0).grid().sideUnits()).isEqualTo(cellUnits);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 100, 1048576})
    void underSightFogAPlayerGetsTheWallInSightAgain(int cellUnits) {
        try (SteppedWorld world = worldOf(WallDeliveryTest.arenaMap(Fog.SIGHT, WallSettings.DEFAULT, WALLS))) {
            SteppedPlayer player = world.join(ClientOptions.of("a"));

            set(world, 0, WallSettings.DEFAULT.withCellUnits(cellUnits));
            world.settle();

            WallCells known = player.client().map().walls().on(0);
            Point before = Point.centreOf(4, 4);
            Point behind = Point.centreOf(14, 4);
            assertThat(known.grid().sideUnits()).isEqualTo(cellUnits);
            assertThat(known.meets(before.x(), before.y(), behind.x(), behind.y(), true))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "false, 1", "false, 2", "true, 0", "true, 1"})
    void aSizeThatIsSoonChangedBackLosesNoWall(boolean afterTheSimulation, int ticksBetween) {
        try (SteppedWorld world = worldOf(WallDeliveryTest.arenaMap(Fog.OPEN, WallSettings.DEFAULT, WALLS))) {
            SteppedPlayer player = world.join(ClientOptions.of("a"));
            Runnable shrink = () -> set(world, 0, WallSettings.DEFAULT.withCellUnits(64));

            if (afterTheSimulation) {
                world.server().world().on(GameEvent.Moved.class, event -> shrink.run());
                world.tick();
                player.client().movement().walkTo(5, 4);
                world.tickUntil(() -> levelOf(world, 0).walls().cellUnits() != 0);
            } else {
                shrink.run();
            }
            world.tick(ticksBetween);
            set(world, 0, WallSettings.DEFAULT);
            world.settle();

            assertThatItHasAllWalls(world, player);
        }
    }

    @Test
    void allLevelsShareTheRateOfThePlayersOwnWhichComesFirst() {
        List<MapObject> walls = IntStream.range(0, 40)
                .mapToObj(i -> {
                    MapObject wall = WallDeliveryTest.wall(i + 1, 20 + i % 4 * 256, 20 + i % 20 / 4 * 256, 0, 20);
                    Placement at = wall.placement();
                    return wall.withPlacement(new Placement(i / 20, at.layerId(), at.anchor(), at.shape(), 0));
                })
                .toList();
        MemoryMap map = WallDeliveryTest.arenaMap(Fog.OPEN, new WallSettings(0, 9, false), walls);
        Level ground = map.definition().level(0);
        Level upper = Level.of(1, ground.grid(), ground.layers())
                .withExtent(ground.extent())
                .withLinks(false, true)
                .withWalls(new WallSettings(0, 2, false));
        map.finish(map.definition().withLevel(ground.withLinks(true, false)).withLevel(upper), walls);
        try (SteppedWorld world = worldOf(map)) {
            SteppedPlayer player = world.join(ClientOptions.of("a"));
            world.server().world().player("a").grantFlight("wings");
            world.settle();
            for (int step = 0; step < 2; step++) {
                player.client().movement().ascend();
                world.settle();
            }
            assertThat(player.self().z()).isEqualTo(1);

            // A new cell size makes the server send both levels again.
            set(world, 0, new WallSettings(128, 9, false));
            set(world, 1, new WallSettings(128, 2, false));
            List<Long> cellsByTick = new ArrayList<>();
            for (int tick = 0; tick < 30; tick++) {
                long before = player.client().traffic().wallCells();
                world.tick();
                cellsByTick.add(player.client().traffic().wallCells() - before);
            }

            assertThat(cellsByTick.stream().filter(count -> count > 0))
                    .hasSize(20)
                    .containsOnly(2L);
            List<Integer> levels = Heard.bulk(player).stream()
                    .filter(Wire.Bulk::hasWallCell)
                    .map(bulk -> bulk.getWallCell().getAt().getZ())
                    .toList();
            assertThat(levels.subList(levels.size() - 40, levels.size()))
                    .isSortedAccordingTo(Comparator.reverseOrder());
        }
    }

    private static void assertThatItHasAllWalls(SteppedWorld world, SteppedPlayer player) {
        assertThat(player.client().map().walls().cells(0))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        WallIndex.of(levelOf(world, 0), WALLS).cells());
    }

    private static void set(SteppedWorld world, int z, WallSettings settings) {
        world.server()
                .world()
                .startMap()
                .edit(new Edit.PutLevel(levelOf(world, z).withWalls(settings)));
    }

    private static Level levelOf(SteppedWorld world, int z) {
        return world.server().world().startMap().definition().level(z);
    }

    private SteppedWorld worldOf(MemoryMap map) {
        return new SteppedWorld(Fields.folder(folder, map), Game.NONE);
    }
}
