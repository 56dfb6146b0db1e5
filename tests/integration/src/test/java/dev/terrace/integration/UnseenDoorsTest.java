package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.assertSameBytes;
import static dev.terrace.integration.TwinWorlds.game;
import static dev.terrace.integration.TwinWorlds.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A door goes with the terrain around it, and its state only by sight. */
class UnseenDoorsTest {
    private static final String BEHIND_A_WALL = "level 0\n .#...\n";
    private static final MapObject DOOR = MapObject.inCell(
                    1, new CellPos(3, 0, 0), 0, Tile.of("bars"), new Role.Door(false, Tile.of("open door")))
            .withName("larder");
    private static final MapObject OPEN_DOOR = DOOR.withRole(new Role.Door(true, Tile.of("open door")));

    @TempDir
    Path folder;

    @Test
    void itIsClosedUntilItIsSeenThenStaysAsItWasAndGoesWhenItIsRemoved() {
        try (ScenarioWorld stage = Scenario.parse("house", BEHIND_A_WALL).stageIn(folder)) {
            put(stage, OPEN_DOOR);
            stage.play("join o 0 0 0");
            assertThat(doorsOf(stage)).containsExactly(" bars");

            stage.play("teleport o 2 0 0\nteleport o 0 0 0");
            put(stage, DOOR);
            assertThat(doorsOf(stage)).containsExactly("larder open door");

            stage.world().edit(new Edit.RemoveObject(DOOR.id()));
            assertThat(doorsOf(stage)).isEmpty();
            put(stage, DOOR);
            assertThat(doorsOf(stage)).containsExactly(" bars");
        }
    }

    @Test
    void whetherItIsOpenOrWhatItIsCalledChangesNoByte() {
        assertSameBytes(folder, BEHIND_A_WALL, (stage, withSecret) -> {
            put(stage, withSecret ? OPEN_DOOR.withName("treasury") : DOOR);
            stage.play("join o 0 0 0");
            put(stage, withSecret ? DOOR : OPEN_DOOR);
            stage.play("wait 3");
        });
    }

    @ParameterizedTest
    @CsvSource({"wall,1", "bars,0"})
    void aSecretOneGoesJustAsSceneryDoesAndSoFillsItsGapInAWall(String tile, int sent) {
        assertSameBytes(folder, BEHIND_A_WALL, (stage, withSecret) -> {
            Role role = withSecret ? new Role.Door(false, null, true) : new Role.Scenery();
            put(stage, MapObject.inCell(1, new CellPos(3, 0, 0), 0, Tile.of(tile), role));
            stage.play("join o 0 0 0");
            assertThat(doorsOf(stage)).hasSize(sent);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level 0 sight\n .#...\n",
                "level 0\n .....\nlevel 1\n .....\n",
                "level 0 private\n .....\nlevel 1\n .____\n"
            })
    void oneInTerrainThatIsHiddenIsHiddenToo(String drawing) {
        int z = drawing.contains("level 1") ? 1 : 0;
        assertSameBytes(folder, drawing + "spawn 0 0 " + z, (stage, withSecret) -> {
            if (withSecret) {
                game(stage).startMap().edit(new Edit.PutObject(DOOR));
            }
            stage.play("join o 0 0 " + z);
        });
    }

    private static List<String> doorsOf(ScenarioWorld stage) {
        stage.world().settle();
        return stage.client("o").map().objects().all().stream()
                .map(door -> door.name() + " " + door.shownTile().type())
                .toList();
    }
}
