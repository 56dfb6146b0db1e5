package dev.terrace.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.HudKeys;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BirdCatcherTest {
    private static final String FIELD = """
            level 0
              .....
              .....
              .....
            spawn 2 1 0
            join ann 2 1 0
            join bob 0 0 0
            """;

    @Test
    void fiveBirdsGiveWings(@TempDir Path folder) {
        try (ScenarioWorld stage = Scenario.parse("field", FIELD).stageIn(folder, new BirdCatcher())) {
            GameClient ann = stage.client("ann");
            Player player = stage.world().server().world().player("ann");
            stage.world().tickUntil(() -> {
                RemoteActor bird = ann.actors().named("Bird");
                if (bird != null && ann.commands().unanswered() == 0 && !player.canFly()) {
                    player.teleport(bird.position());
                    ann.commands().act(ActionType.PICK_UP, bird);
                }
                return player.get(BirdCatcher.SCORE) == 5;
            });
            stage.client("bob").say("/scores");
            stage.world().settle();

            assertThat(player.canFly()).isTrue();
            assertThat(ann.player().get(HudKeys.STATS)).isEqualTo("Birds: 5");
            assertThat(stage.online("bob").notices()).containsExactly("ann has earned wings.", "ann: 5", "bob: 0");
        }
    }
}
