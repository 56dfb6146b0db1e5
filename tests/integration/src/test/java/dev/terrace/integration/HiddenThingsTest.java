package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.assertSameBytes;
import static dev.terrace.integration.TwinWorlds.game;
import static dev.terrace.integration.TwinWorlds.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.GameEvent;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What objects and a game's own rules must not give away. */
class HiddenThingsTest {
    private static final CellPos BESIDE = new CellPos(1, 0, 0);

    @TempDir
    Path folder;

    @Test
    void aGameIsNotAskedAboutWhatThePlayerDoesNotSee() {
        assertSameBytes(folder, "level 0\n ./.\njoin o 0 0 0", (stage, locked) -> {
            put(stage, MapObject.inCell(1, new CellPos(2, 0, 0), 0, Tile.of("bars"), new Role.Scenery()));
            game(stage).on(GameEvent.Acting.class, acting -> {
                if (locked) {
                    acting.veto().cancel("It is locked.");
                }
            });
            stage.play("set 1 0 0 +");
            assertThat(act(stage, ActionType.USE)).isEqualTo("not_visible");
        });
    }

    @Test
    void theLanternOfAnActorThatTheGameHidesLightsNothing() {
        assertSameBytes(folder, "level 0 dark\n ........", (stage, withSecret) -> {
            game(stage)
                    .addSightRule(
                            "It sneaks.", (observer, other) -> !other.name().equals("thief"));
            put(stage, MapObject.inCell(1, new CellPos(5, 0, 0), 0, Tile.of("bars"), new Role.Scenery()));
            stage.play("join o 0 0 0\njoin bystander 4 0 0");
            stage.play(withSecret ? "status thief lantern on\njoin thief 6 0 0\nthief step e -> ok" : "wait 1");
        });
    }

    @Test
    void aLanternLightsObjectsAgainAsSoonAsTheGameShowsItsCarrier() {
        try (ScenarioWorld stage =
                Scenario.parse("cave", "level 0 dark\n ........").stageIn(folder)) {
            AtomicBoolean shown = new AtomicBoolean();
            game(stage).addSightRule("It sneaks.", (observer, other) -> shown.get());
            put(stage, MapObject.inCell(1, new CellPos(5, 0, 0), 0, Tile.of("bars"), new Role.Scenery()));
            stage.play("join o 0 0 0\nstatus thief lantern on\njoin thief 6 0 0");
            assertThat(stage.client("o").map().objects().all()).isEmpty();
            assertThat(stage.client("thief").map().objects().all()).hasSize(1);

            shown.set(true);
            stage.play("wait 1");
            assertThat(stage.client("o").map().objects().all()).hasSize(1);
        }
    }

    @Test
    void aClosedSecretDoorIsSentJustAsSceneryIs() {
        assertSameBytes(folder, "level 0\n ...\njoin o 0 0 0", (stage, withSecret) -> {
            MapObject scenery = MapObject.inCell(1, BESIDE, 0, Tile.of("wall"), new Role.Scenery());
            put(stage, withSecret ? secretDoor() : scenery);
            assertThat(act(stage, ActionType.EXAMINE)).isEqualTo("ok");
        });
    }

    @Test
    void examiningAnObjectOnAHiddenLayerDoesNotTellItsName() {
        assertSameBytes(folder, "level 0\n ...\njoin o 0 0 0", (stage, withSecret) -> {
            Layer notes = Layer.of(1, "notes").withVisible(false);
            TwinWorlds.changeLevel(
                    stage, 0, level -> level.withLayers(List.of(level.layers().get(0), notes)));
            MapObject door = MapObject.inCell(1, BESIDE, notes.id(), Tile.of("wall"), new Role.Door(false, null));
            put(stage, door.withName(withSecret ? "the way to the gold" : ""));

            assertThat(act(stage, ActionType.EXAMINE)).isEqualTo("ok");
        });
    }

    @Test
    void aSecretDoorBlocksOpensAndStaysSecretAcrossARestart() {
        try (ScenarioWorld stage =
                Scenario.parse("hall", "level 0\n ...\njoin o 0 0 0").stageIn(folder)) {
            put(stage, secretDoor());
            stage.play("o step e -> blocked");
            assertThat(act(stage, ActionType.USE)).isEqualTo("ok");
            assertThat(onlyObject(stage).name()).isEqualTo("vault");
            assertThat(onlyObject(stage).role()).isEqualTo(new Role.Door(true, Tile.of("open door")));

            stage.play("restart");
            assertThat(act(stage, ActionType.USE)).isEqualTo("ok");
            assertThat(onlyObject(stage).name()).isEmpty();
            assertThat(onlyObject(stage).role()).isEqualTo(new Role.Scenery());
        }
    }

    private static MapObject secretDoor() {
        return MapObject.inCell(1, BESIDE, 0, Tile.of("wall"), new Role.Door(false, Tile.of("open door"), true))
                .withName("vault");
    }

    private static MapObject onlyObject(ScenarioWorld stage) {
        List<MapObject> known = stage.client("o").map().objects().all();
        assertThat(known).hasSize(1);
        return known.get(0);
    }

    private static String act(ScenarioWorld stage, ActionType action) {
        return stage.outcomeOf("o", stage.client("o").commands().act(action, onlyObject(stage)));
    }
}
