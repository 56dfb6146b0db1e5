package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tile {@code rail} has a collision shape across the middle of its cell. */
class TileShapeTest {
    @TempDir
    Path folder;

    private MemoryMap source;
    private WorldFolder saved;
    private SteppedWorld world;

    @BeforeEach
    void start() {
        MemoryMap map = WallDeliveryTest.arenaMap(Fog.OPEN, WallSettings.DEFAULT, List.of());
        Picture picture = map.definition().tiles().find("grass0").picture();
        double side = picture.frames().get(0).widthPx();
        TileShape bar = new TileShape(
                List.of(
                        new TileShape.Vertex(0, side / 4),
                        new TileShape.Vertex(side, side / 4),
                        new TileShape.Vertex(side, side * 3 / 4),
                        new TileShape.Vertex(0, side * 3 / 4)),
                true);
        TileType rail = TileType.of("rail", picture, Traits.GROUND.withShapes(List.of(bar)));
        map.finish(map.definition().withTiles(map.definition().tiles().with(List.of(rail))), List.of());
        source = map;
        saved = Fields.folder(folder, map);
        world = new SteppedWorld(saved, Game.NONE);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aWallComesAndGoesWithItsTileAlsoAfterARestart() {
        IntStream.rangeClosed(3, 5).forEach(x -> world.edit(paint(x, "rail")));
        assertThat(wallBoxes()).containsExactly(new CellBox(3, 5, 5, 5));
        world.crash();
        SteppedPlayer ann = world.join(ClientOptions.of("ann"));
        stepSouth(ann);
        assertThat(ann.self().y()).isEqualTo(4);

        world.edit(paint(4, "grass0"));
        assertThat(wallBoxes()).containsExactlyInAnyOrder(new CellBox(3, 5, 3, 5), new CellBox(5, 5, 5, 5));
        stepSouth(ann);
        assertThat(ann.self().y()).isEqualTo(5);
    }

    @Test
    void noWallIsLeftOfATileThatWasPaintedOverWhileItsLayerWasSolid() {
        Level level = world.server().world().startMap().definition().level(0);
        world.edit(paint(3, "rail"));
        world.edit(new Edit.PutLevel(level.withLayers(
                level.layers().stream().map(layer -> layer.withSolid(true)).toList())));
        world.edit(paint(3, "grass0"));
        world.edit(paint(7, "rail"));
        world.edit(new Edit.PutLevel(level));

        assertThat(wallBoxes()).containsExactly(new CellBox(7, 5, 7, 5));
    }

    @Test
    void aWallFollowsABuildersObjectButAGamesGetsNone() {
        GameMap map = world.server().world().startMap();
        map.edit(new Edit.PutObject(railAt(map.newObjectId(), 12)));
        assertThat(wallBoxes()).isEmpty();

        world.edit(new Edit.PutObject(railAt(1, 8)));
        world.edit(new Edit.SwapObject(1, railAt(1, 8), railAt(1, 9)));
        assertThat(wallBoxes()).containsExactly(new CellBox(9, 5, 9, 5));

        map.edit(new Edit.RemoveObject(1));
        assertThat(wallBoxes()).isEmpty();
    }

    @Test
    void theWallOfAnObjectThatPlayHasMovedIsExportedAndPutBackWithIt() {
        world.edit(new Edit.PutObject(railAt(1, 8)));
        world.server().world().startMap().edit(new Edit.PutObject(railAt(1, 9)));
        world.settle();
        try (WorldStore store = saved.openToRead()) {
            assertThat(store.authoredMap(world.server().world().startMap().name())
                            .objects())
                    .extracting(object -> object.placement().cells())
                    .containsExactly(new CellBox(8, 5, 8, 5), new CellBox(8, 5, 8, 5));
        }

        world.edit(new Edit.SetInPlay(1, railAt(1, 8)));
        assertThat(wallBoxes()).containsExactly(new CellBox(8, 5, 8, 5));
    }

    @Test
    void anImportLeavesNoWallWherePlayHadMovedAnObjectOrPaintedATile() {
        Runnable reimport = () -> saved.putMap(new ImportRequest(List.of("arena.tmx"), true), source::copyTo);
        world.restart(reimport);
        world.edit(new Edit.PutObject(railAt(1, 8)));
        GameMap map = world.server().world().startMap();
        map.edit(new Edit.PutObject(railAt(1, 9)));
        map.edit(paint(3, "rail"));
        world.settle();
        assertThat(wallBoxes()).hasSize(2);

        world.restart(reimport);

        assertThat(wallBoxes()).isEmpty();
    }

    private void stepSouth(SteppedPlayer player) {
        player.client().commands().step(Direction.S, StopRule.NONE);
        world.tick(10);
    }

    private List<CellBox> wallBoxes() {
        return world.server().world().startMap().objects().stream()
                .filter(DerivedWalls::includes)
                .map(wall -> wall.placement().cells())
                .toList();
    }

    private static Edit paint(int x, String type) {
        return Edit.setCell(new CellPos(x, 5, 0), 0, TileStack.of(type));
    }

    private static MapObject railAt(int id, int x) {
        return MapObject.inCell(id, new CellPos(x, 5, 0), 0, Tile.of("rail"), new Role.Scenery());
    }
}
