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
    void theSearchOfAnEmptyMapIsNotRepeatedForEachOfItsChunks() {
        try (SteppedWorld world = Fields.world(folder, 0)) {
            world.connect(ClientOptions.of("a").asBuilder());

            int ticks = world.tickUntil(() -> world.server().world().player("a") != null);

            // The search covers 49 chunks, and a tick passes each time that it waits for some.
            assertThat(ticks).isLessThan(10);
        }
    }
}
