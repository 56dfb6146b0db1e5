package dev.terrace.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cells, and the actors and objects near a place, on an endless field where ann stands at 1, 1. */
class MapQueriesTest {
    private static final CellPos FAR = new CellPos(5000, 5000, 0);

    private Lab lab;

    @BeforeEach
    void start(@TempDir Path folder) {
        lab = new Lab(folder);
        new WorldFolder(folder).putMap(MapQueriesTest::writeField);
        lab.start();
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aCellShowsItsTilesDoorsAndPropertiesAtOnce() {
        assertThat(lab.save("cell.lua", """
                local map = terrace.map()
                local grass = map:cell(3, 3, 0)
                assert(grass.inside and grass.floor and not grass.solid and not grass.opaque and grass.terrain == "land")
                assert(next(grass.tiles) == nil and grass.properties.step == "rustle")

                map:set_tile(3, 3, 0, "floors", "bog")
                local bog = map:cell(3.9, 3.1, 0)
                assert(bog.terrain == "water" and #bog.terrains == 2 and bog.tiles.floors == "bog")
                assert(bog.properties.step == "squelch" and bog.properties.damage == 3)
                map:set_tile(3, 3, 0, "collision", "grass")
                assert(map:cell(3, 3, 0).solid)

                local door = map:add_object{ x = -4, y = -4, role = "door" }
                assert(map:cell(-4, -4, 0).solid and map:cell(-3.5, -3.5, 0).opaque and not map:cell(-3, -4, 0).solid)
                door:set_open(true)
                assert(not map:cell(-4, -4, 0).solid)

                assert(map:cell(5000, 5000, 0) == nil and map:cell(5000, 5000, 1).inside == false)
                terrace.broadcast(select(2, pcall(map.cell, map, 0, 0, 7)))
                """)).containsExactly("scripts/cell.lua:19: map:cell: map main has no level 7");
    }

    @Test
    void tilePropertiesOutlastAnEditOfTheTypeAndARestartAndReachNoClient() {
        lab.world.edit(Edit.setCell(new CellPos(2, 1, 0), 0, TileStack.of("bog")));
        lab.world.edit(new Edit.PutTileTypes(List.of(TileType.of("bog", null, Traits.WALL))));
        lab.world.restart();
        lab.join();

        MapCell cell = lab.map().cell(new CellPos(2, 1, 0));
        assertThat(cell.solid()).isTrue();
        assertThat(cell.properties()).containsEntry("damage", new Property.Whole(3));
        assertThat(lab.ann.received().stream().map(message -> new String(message.toByteArray(), ISO_8859_1)))
                .anyMatch(message -> message.contains("bog"))
                .noneMatch(message -> message.contains("squelch"));
        GameMap instance = lab.world.server().world().openInstance(lab.map(), "copy");
        assertThat(instance.definition().tileProperties())
                .isEqualTo(lab.map().definition().tileProperties());
    }

    @Test
    void aLoadCallsBackOnceAndShowsTheEditsThatWaitedForItsChunk() {
        assertThat(lab.save("load.lua", """
                local map = terrace.map()
                map:set_tile(5000, 5000, 0, "floors", "bog")
                map:load(5000, 5000, 0, function(cell)
                  terrace.broadcast(cell.tiles.floors .. " " .. map:cell(5001, 5000, 0).terrain)
                end)
                map:load(9000, 0, 0, error):cancel()
                """)).containsExactly("bog land");
    }

    @Test
    void aLoadOfADroppedInstanceGetsNull() {
        GameWorld world = lab.world.server().world();
        GameMap instance = world.openInstance(lab.map(), "copy");
        List<MapCell> cells = new ArrayList<>();
        instance.load(FAR, cells::add);
        world.dropInstance(instance);
        lab.world.tick(5);

        assertThat(cells).containsExactly((MapCell) null);
    }

    @Test
    void loadsAndRadiiHaveLimits() {
        for (int i = 0; i < ServerLimits.MAX_WAITING_CELL_LOADS; i++) {
            lab.map().load(FAR, cell -> {});
        }
        assertThatThrownBy(() -> lab.map().load(FAR, cell -> {})).hasMessageContaining("cells that wait to load");
        lab.world.tick(3);
        lab.map().load(FAR, cell -> {});

        for (double radius : List.of(-1.0, 1025.0, Double.NaN)) {
            assertThatThrownBy(() -> lab.map().actorsNear(FAR, radius)).hasMessageContaining("from 0 to 1024 cells");
        }
    }

    @Test
    void whatIsNearIncludesWhatSleepsOrWasJustAdded() {
        assertThat(lab.save("near.lua", """
                local map = terrace.map()
                local function tell(things)
                  for i, thing in ipairs(things) do things[i] = thing:name() end
                  terrace.broadcast("[" .. table.concat(things, " ") .. "]")
                end
                tell(map:actors_near(1, 1, 0, 0))
                map:spawn{ name = "east", x = 963, y = 0 }
                map:spawn{ name = "giant", x = 956, y = 0, size = 3 }
                map:spawn{ name = "above", x = 960, y = 0, z = 1 }
                map:spawn{ name = "gone", x = 960, y = 0 }:remove()
                tell(map:actors_near(960, 0, 0, 3))
                tell(map:actors_near(960.4, 0.5, 0, 3))

                local coin = map:add_object{ name = "coin", x = 961, y = 0 }
                map:add_wall{ name = "fence", points = { { 500, 2.5 }, { 1500, 2.5 } }, width = 0.5 }
                tell(map:objects_near(960, 0, 0, 3))
                coin:move_to(957, 0)
                tell(map:objects_near(960, 0, 0, 3))
                coin:remove()
                tell(map:objects_near(960, 0, 0, 3))
                """))
                .containsExactly("[ann]", "[giant east]", "[giant]", "[coin fence]", "[fence coin]", "[fence]");
    }

    @Test
    void theIndexAgreesWithALookAtEveryActorWhileTheyWalkSleepAndComeAndGo() {
        Random random = new Random(1);
        Supplier<CellPos> anywhere = () -> new CellPos(random.nextInt(300) - 150, random.nextInt(40) - 20, 0);
        List<Npc> npcs = new ArrayList<>();
        for (int round = 0; round < 400; round++) {
            npcs.add(lab.map().spawn(NpcKind.of("rat", "villager"), anywhere.get()));
            Npc npc = npcs.get(random.nextInt(npcs.size()));
            switch (random.nextInt(12)) {
                case 0 -> lab.world.server().world().player("ann").teleport(anywhere.get());
                case 1, 2, 3 -> npc.teleport(anywhere.get());
                case 4, 5, 6 ->
                    npc.walkTo(npc.position().x() + 12, npc.position().y());
                default -> {
                    npcs.remove(npc);
                    npc.remove();
                }
            }
            lab.world.tick(random.nextInt(3));

            CellPos middle = anywhere.get();
            double radius = random.nextInt(80);
            ToDoubleFunction<Actor> distance =
                    actor -> Math.sqrt(Math.pow(actor.position().x() - middle.x(), 2)
                            + Math.pow(actor.position().y() - middle.y(), 2));
            assertThat(lab.map().actorsNear(middle, radius))
                    .containsExactlyElementsOf(lab.map().actors().stream()
                            .filter(actor -> distance.applyAsDouble(actor) <= radius)
                            .sorted(Comparator.comparingDouble(distance))
                            .toList());
        }
    }

    private static void writeField(MapSink sink) {
        List<Layer> layers =
                List.of(Layer.of(0, "floors"), Layer.of(1, "collision").withSolid(true));
        Level field = Level.of(0, Grid.of(32, 32), layers)
                .withExtent(new Extent.Unbounded())
                .withFill(Tile.of("grass"));
        Level loft = Level.of(1, Grid.of(32, 32), layers).withExtent(new Extent.Bounded(new CellBox(0, 0, 999, 9)));
        TileCatalog tiles = new TileCatalog(List.of(
                TileType.of("grass", null, Traits.GROUND),
                TileType.of("bog", null, Traits.NONE.withFloor(Terrain.WATER))));
        Map<String, Map<String, Property>> properties = Map.of(
                "grass",
                Map.of("step", new Property.Text("rustle")),
                "bog",
                Map.of("step", new Property.Text("squelch"), "damage", new Property.Whole(3)));
        sink.finish(
                MapDefinition.of("main", List.of(field, loft), tiles, new CellPos(1, 1, 0))
                        .withTileProperties(properties),
                List.of());
    }
}
