package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.assertSameBytes;
import static dev.terrace.integration.TwinWorlds.changeLevel;
import static dev.terrace.integration.TwinWorlds.put;
import static dev.terrace.integration.TwinWorlds.rows;
import static dev.terrace.integration.TwinWorlds.wall;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Layers that are not drawn, and levels that floors cover. */
class HiddenLayersTest {
    private static final Layer DRAWN = Layer.of(0, "cells");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "radius", "sight"})
    void aLayerThatIsNotDrawnTellsOnlyWhatItDoesToMovementAndSight(String fog) {
        assertSameBytes(folder, "level 0 " + fog + "\n" + rows('.', 5, 2), (stage, withSecret) -> {
            Layer notes = Layer.of(withSecret ? 1 : 3, withSecret ? "treasure" : "notes")
                    .withVisible(false);
            Layer collision = Layer.of(2, withSecret ? "traps" : "collision").withSolid(true);
            changeLevel(stage, 0, level -> level.withLayers(List.of(DRAWN, notes, collision)));
            set(stage, 0, 1, collision, withSecret ? "water" : "glass");
            stage.play("join o 0 0 0");
            set(stage, 2, 0, notes, withSecret ? "closed door" : "wall");
            if (withSecret) {
                set(stage, 1, 1, notes, "open door");
                put(stage, MapObject.inCell(1, new CellPos(1, 0, 0), notes.id(), Tile.of("bars"), new Role.Scenery()));
            }
            stage.play("o step s -> blocked\no step e -> ok\no step e -> blocked");

            KnownMap known = stage.client("o").map();
            assertThat(known.flags(0, 1, 0)).isEqualTo(known.flags(0, 0, 0) | CellFlags.SOLID);
            assertThat(known.flags(2, 0, 0)).isEqualTo(CellFlags.INSIDE | CellFlags.of(Traits.WALL));
        });
    }

    @Test
    void aLayerThatIsShownLaterArrivesWithItsObjects() {
        try (ScenarioWorld stage = Scenario.parse("later", "level 0\n ..").stageIn(folder)) {
            changeLevel(stage, 0, level -> level.withLayers(List.of(DRAWN.withVisible(false))));
            put(stage, MapObject.inCell(1, new CellPos(1, 0, 0), 0, Tile.of("bars"), new Role.Scenery()));
            stage.play("join o 0 0 0\no step e -> ok");
            assertThat(Heard.cell(stage.online("o"), 0, 0, 0)).isEmpty();
            assertThat(stage.client("o").map().objects().all()).isEmpty();

            changeLevel(stage, 0, level -> level.withLayers(List.of(DRAWN)));
            assertThat(Heard.cell(stage.online("o"), 0, 0, 0)).isEqualTo("floor");
            assertThat(stage.client("o").map().objects().all()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "radius", "sight"})
    void aCoveredCellarChangesNoByte(String fog) {
        assertSameBytes(folder, cellar(fog), (stage, withSecret) -> {
            if (withSecret) {
                changeLevel(stage, -1, level -> level.withLayers(List.of(Layer.of(0, "vault"))));
                stage.play("set 0 0 -1 ~");
                put(stage, wall(1, -1, 10, 10, 300, 10));
            }
            stage.play("join o 0 0 0\no step e -> ok");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "radius"})
    void aCellarIsSentOnlyAroundAnOpeningUntilItIsEntered(String fog) {
        assertSameBytes(folder, cellar(fog), (stage, withSecret) -> {
            put(stage, wall(1, -1, 10, 10, 10, 50));
            stage.play("join o 0 0 0\nset 1 1 0 _");
            if (withSecret) {
                stage.play("set 4 0 -1 ~");
                put(stage, wall(2, -1, 150, 10, 150, 50));
            }
            assertThat(Heard.cell(stage.online("o"), 3, 0, -1)).isEqualTo("floor");
            assertThat(stage.client("o").map().walls().on(-1).covers(10 * 256, 20 * 256))
                    .isTrue();
        });
        try (ScenarioWorld stage = Scenario.parse("down", cellar(fog)).stageIn(folder.resolve("down"))) {
            stage.play("join o 0 0 0\nset 1 1 0 _\nset 4 0 -1 ~\no step se -> ok\nexpect o fell 1");
            assertThat(Heard.cell(stage.online("o"), 4, 0, -1)).isEqualTo("water");
        }
    }

    @Test
    void aTrapdoorShowsTheCellarOnlyOnceItIsOpen() {
        try (ScenarioWorld stage =
                Scenario.parse("trapdoor", cellar("") + "set 1 1 0 _").stageIn(folder)) {
            MapObject door = MapObject.inCell(1, new CellPos(1, 1, 0), 0, Tile.of("floor"), new Role.Door(false, null));
            put(stage, door);
            stage.play("join o 0 0 0");
            assertThat(stage.client("o").map().definitions().level(-1)).isNull();

            put(stage, door.withRole(new Role.Door(true, null)));
            assertThat(Heard.cell(stage.online("o"), 1, 1, -1)).isEqualTo("floor");
        }
    }

    private static String cellar(String fog) {
        return "level -1 " + fog + "\n" + rows('.', 10, 3) + "level 0\n" + rows('.', 10, 3) + "spawn 0 0 0\n";
    }

    private static void set(ScenarioWorld stage, int x, int y, Layer layer, String type) {
        stage.world().edit(Edit.setCell(new CellPos(x, y, 0), layer.id(), TileStack.of(type)));
    }
}
