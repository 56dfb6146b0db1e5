package dev.terrace.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.testkit.internal.map.SampleWorlds;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VolumeFileTest {
    @Test
    void theVolumeIsRemembered(@TempDir Path folder) {
        try (SteppedWorld world = new SteppedWorld(SampleWorlds.arena(folder), Game.NONE)) {
            GameClient client = world.connect(ClientOptions.of("Robin")).client();
            Path path = folder.resolve("settings/volume");
            client.sound().setVolume(80);
            new VolumeFile(path).save(client.sound());
            client.sound().setVolume(0);

            new VolumeFile(path).restore(client.sound());

            assertThat(client.sound().volume()).isEqualTo(80);
        }
    }
}
