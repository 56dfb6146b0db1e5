package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.GameWorld;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script can compare maps with {@code ==}, and use them as keys. */
class HandleIdentityTest {
    @TempDir
    Path folder;

    @Test
    void oneMapIsOneValueHoweverItIsReached() {
        try (Lab lab = new Lab(folder).write("same.lua", """
                local names = { [terrace.map()] = "start" }
                terrace.on("join", function(player)
                  local map = player:map()
                  player:tell(("%s %s %s"):format(map == terrace.map("main"), map == map:object("door"):map(), names[map]))
                end)""").start()) {
            assertThat(lab.ann.notices()).contains("true true start");
        }
    }

    @Test
    void aPlayerIsFoundByItsNameInAnyLetterCaseWhileItIsOnline(@TempDir Path folder) {
        try (Lab lab = new Lab(folder).start()) {
            SteppedPlayer zoe = lab.world.join(ClientOptions.of("Zoë"));
            GameWorld game = lab.world.server().world();
            assertThat(game.player("ZOË")).isNotNull().isEqualTo(game.player("Zoë"));
            assertThat(game.player("Zoe")).isNull();
            assertThat(lab.save("a.lua", "terrace.broadcast(terrace.player('zoË'):name())"))
                    .containsExactly("Zoë");

            zoe.client().close();
            lab.world.settle();
            assertThat(game.player("ZOË")).isNull();
        }
    }
}
