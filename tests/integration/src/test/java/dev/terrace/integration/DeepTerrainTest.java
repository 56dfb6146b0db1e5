package dev.terrace.integration;

import static dev.terrace.integration.TwinWorlds.assertSameBytes;
import static dev.terrace.integration.TwinWorlds.game;
import static dev.terrace.integration.TwinWorlds.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.world.map.AmbientLight;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Terrain is sent from farther below and above than actors are. */
class DeepTerrainTest {
    @TempDir
    Path folder;

    @Test
    void aFlyerWhoArrivesHighUpGetsTheGroundToEightLevelsButNoActorOnIt() {
        try (ScenarioWorld stage = Scenario.parse(
                        "sky", "level 0\n ...\n" + air(1, 9, 3) + "join walker 0 0 0\n" + flyTo(9))
                .stageIn(folder)) {
            assertThat(Heard.cell(stage.online("o"), 0, 0, 0)).isEmpty();

            stage.play("o descend -> ok\nexpect o misses walker");
            stage.world().settle();
            assertThat(Heard.cell(stage.online("o"), 0, 0, 0)).isEqualTo("floor");
            assertThat(stage.client("walker").player().state().highestLevel()).isEqualTo(8);
        }
    }

    @Test
    void flyingHigherOverAHoleShowsNoMoreOfTheCellar() {
        String drawing = "level -1\n" + rows('.', 14, 1) + "level 0\n _.............\n" + air(1, 7, 14);
        try (ScenarioWorld stage = Scenario.parse("hole", drawing + flyTo(7)).stageIn(folder)) {
            stage.world().settle();

            assertThat(Heard.cell(stage.online("o"), 4, 0, -1)).isEqualTo("floor");
            assertThat(Heard.cell(stage.online("o"), 5, 0, -1)).isEmpty();
        }
    }

    @Test
    void aPrivateLevelFarBelowOrAboveShowsNeitherItsTilesNorItsLightNorWhatLiesBeyond() {
        String drawing = "level -5\n ...\nlevel -4 private\n ___\n" + air(-3, -1, 3) + "level 0\n _._\n" + air(1, 3, 3)
                + "level 4 private\n ___\nlevel 5\n ___\n";
        assertSameBytes(folder, drawing + "spawn 1 0 0", (stage, withSecret) -> {
            for (int z : withSecret ? List.of(-5, -4, 4, 5) : List.<Integer>of()) {
                stage.play("set 0 0 " + z + " #");
                game(stage).startMap().setLight(z, AmbientLight.of(9), 0);
            }
            stage.play("join o 1 0 0");
        });
    }

    private static String air(int lowest, int highest, int width) {
        return IntStream.rangeClosed(lowest, highest)
                .mapToObj(z -> "level " + z + "\n" + rows('_', width, 1))
                .collect(Collectors.joining());
    }

    private static String flyTo(int z) {
        return "join o 1 0 0\ngrant o wings\n" + "o ascend -> ok\n".repeat(z + 1) + "leave o\nrejoin o\n";
    }
}
