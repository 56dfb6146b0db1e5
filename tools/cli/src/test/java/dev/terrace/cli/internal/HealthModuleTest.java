package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.TestPlayer;
import dev.terrace.testkit.TestWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The {@code health} module that the games share. */
class HealthModuleTest {
    @TempDir
    static Path template;

    @RegisterExtension
    final TestWorld world = TestWorld.copyOf(template, StockGame::of);

    @BeforeAll
    static void createWorld() throws IOException {
        Template.BLANK.create(new WorldFolder(template));
        TemplateFiles.copy(List.of("shared"), template);
        Files.writeString(template.resolve("scripts/main.lua"), """
                local health = require("health")
                local wolf = terrace.map():spawn{ name = "Wolf", x = 3, y = 0 }
                terrace.add_command("/fight", function(player)
                  health.fill(player, 100)
                  health.fill(wolf, 100)
                  player:tell(health.hurt(wolf, 20, player) .. " dealt, " .. health.hurt(player, 20, wolf) .. " taken")
                end)
                """);
    }

    @Test
    void aFlyerHasTheAdvantageOverOneWhoStandsOnItsLevel() {
        TestPlayer ann = world.join("ann");
        ann.say("/fight");
        world.play("grant ann wings\nann ascend -> ok");
        ann.say("/fight");

        assertThat(ann.notices()).containsExactly("20 dealt, 20 taken", "25 dealt, 16 taken");
    }
}
