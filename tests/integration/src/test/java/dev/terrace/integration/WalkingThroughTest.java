package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A player who holds a key or clicks, among portals and fences. It starts at 4, 4. */
class WalkingThroughTest {
    @TempDir
    Path folder;

    private SteppedWorld world;
    private SteppedPlayer ann;

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aHeldKeyPassesAPortalThatKeepsTheLevelAndStopsAtStairs(Movement movement) {
        start(movement, portal(1, 8, 4, new CellPos(20, 10, 0)), portal(2, 24, 10, new CellPos(24, 10, 1)));
        hold(Direction.E, 100);

        assertThat(ann.self().position()).isEqualTo(new CellPos(23, 10, 0));
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void oneWhoArrivesOnAnExitLeavesByANewStepIntoIt(Movement movement) {
        start(movement, portal(1, 4, 1, new CellPos(20, 0, 0)), portal(2, 20, 0, new CellPos(10, 0, 0)));
        hold(Direction.N, 60);
        assertThat(ann.self().position()).as("the same press goes no farther").isEqualTo(new CellPos(20, 0, 0));

        hold(Direction.N, 20);
        assertThat(ann.self().position()).isEqualTo(new CellPos(10, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void aPathGoesRoundAPortalOnItsWayAndTakesTheOneThatWasClicked(Movement movement) {
        start(movement, portal(1, 6, 4, new CellPos(20, 20, 0)), portal(2, 9, 4, new CellPos(30, 30, 0)));
        ann.client().movement().walkTo(9, 4);
        world.tick(80);

        assertThat(ann.self().position()).isEqualTo(new CellPos(30, 30, 0));
    }

    @ParameterizedTest
    @EnumSource(Movement.class)
    void theClientForeseesAFenceEvenOnAHiddenLayer(Movement movement) {
        start(movement);
        GameMap map = world.server().world().startMap();
        Level level = map.definition().level(0);
        map.edit(new Edit.PutTileTypes(
                List.of(TileType.of("fence", null, Traits.NONE.withEdges(Edges.fence(Direction.W))))));
        map.edit(new Edit.PutLevel(level.withLayers(
                List.of(level.layers().get(0), Layer.of(9, "rules").withVisible(false)))));
        for (int y = 0; y < 8; y++) {
            map.edit(Edit.setCell(new CellPos(7, y, 0), 9, TileStack.of(Tile.of("fence", Tile.FLIP_HORIZONTAL))));
        }
        world.settle();
        ann.client().movement().hold(Direction.E);
        for (int tick = 0; tick < 50; tick++) {
            world.tick();
            assertThat(ann.self().x() + ann.self().offsetXCells(ann.clockNanos()))
                    .isLessThan(7.51f);
        }
        assertThat(ann.self().x()).isEqualTo(7);

        ann.client().movement().hold(null);
        world.tick(10);
        ann.client().movement().walkTo(8, 4);
        assertThat(world.tickUntil(() -> ann.self().position().equals(new CellPos(8, 4, 0))))
                .isGreaterThan(20);
    }

    private void start(Movement movement, MapObject... portals) {
        MemoryMap map = WallDeliveryTest.arenaMap(Fog.OPEN, WallSettings.DEFAULT, List.of(portals));
        Level ground = map.definition().level(0);
        Level upstairs = Level.of(1, ground.grid(), ground.layers()).withFill(ground.fill());
        map.finish(map.definition().withLevel(upstairs).withMovement(movement), map.objects());
        world = new SteppedWorld(Fields.folder(folder, map), Game.NONE);
        ann = world.join(ClientOptions.of("ann").withLink(1, Integer.MAX_VALUE));
    }

    private void hold(Direction way, int ticks) {
        ann.client().movement().hold(way);
        world.tick(ticks);
        ann.client().movement().hold(null);
        world.tick(15);
    }

    private static MapObject portal(int id, int x, int y, CellPos target) {
        return MapObject.inCell(id, new CellPos(x, y, 0), 0, null, new Role.Portal(null, target));
    }
}
