package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An admin's commands do what they answer, and answer when they cannot. */
class AdminAnswersTest {
    private static final String DRAWING = "level 0\n ..#\nlevel 1 private\n ...\nspawn 0 0 0";

    private ScenarioWorld stage;
    private SteppedPlayer admin;

    @BeforeEach
    void start(@TempDir Path folder) {
        stage = Scenario.parse("yard", DRAWING).stageIn(folder);
        admin = stage.world().join(ClientOptions.of("boss").asBuilder());
    }

    @AfterEach
    void stop() {
        stage.close();
    }

    @Test
    void flyOffEndsFlightFromEverySource() {
        stage.world().server().world().player("boss").grantFlight("shrine");

        assertThat(answerTo("/fly me off")).isEqualTo("Flight for boss: off.");
        assertThat(admin.client().player().state().canFly()).isFalse();
    }

    @Test
    void aTeleportSaysWhereItEndedOrWhyItCannotStart() {
        assertThat(answerTo("/teleport me 1 0 0")).isEqualTo("boss is at 1 0 0 on main.");
        assertThat(answerTo("/teleport me 2 0 0")).isEqualTo("boss cannot stand at 2 0 0, and is at 1 0 0 on main.");
        assertThat(answerTo("/teleport me 900 0 0")).startsWith("boss cannot stand at 900 0 0, and is at ");
        assertThat(answerTo("/teleport me 0 0 7")).isEqualTo("map main has no level 7");
        assertThat(answerTo("/teleport me 0 0 1"))
                .isEqualTo("level 1 of map main is private, and has not admitted boss");

        admin.client().say("/admit me 1 on");
        assertThat(answerTo("/teleport me 0 0 1")).isEqualTo("boss is at 0 0 1 on main.");
    }

    private String answerTo(String command) {
        admin.notices().clear();
        admin.client().say(command);
        stage.world().tick(8);
        return admin.notices().get(admin.notices().size() - 1);
    }
}
