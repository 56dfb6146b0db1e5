package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpawnSearchTest {
    @TempDir
    Path folder;

    @Test
    void probe() {
        try (SteppedWorld world = Fields.world(folder, 0)) {
            world.connect(ClientOptions.of("a").asBuilder());
            StringBuilder s = new StringBuilder();
            for (int i = 0; i < 260; i++) {
                long t = System.nanoTime();
                world.tick();
                s.append((System.nanoTime() - t) / 1000000)
                        .append(world.server().world().player("a") == null ? " " : "j ");
            }
            assertThat(s.toString()).isEmpty();
        }
    }
}
