package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Memory over 100,000 tiles of flight. It takes minutes, so only docs/demo.md's command runs it. */
class LongFlight {
    private static final int LEG_CELLS = 10_000;
    private static final int LEGS = 10;
    private static final double MIB = 1 << 20;

    @Test
    void memoryStaysFlat(@TempDir Path folder) throws IOException {
        Template.ISLAND.create(new WorldFolder(folder));
        Files.writeString(folder.resolve("world.toml"), "step_ticks = 1");
        try (SteppedWorld world = new SteppedWorld(new WorldFolder(folder), StockGame.of(folder))) {
            Flight flight = new Flight(world);
            double[] heapMib = new double[LEGS + 1];
            for (int leg = 0; leg <= LEGS; leg++) {
                flight.flyTo(leg * LEG_CELLS);
                ManagementFactory.getMemoryMXBean().gc();
                heapMib[leg] = (double) ManagementFactory.getMemoryMXBean()
                                .getHeapMemoryUsage()
                                .getUsed()
                        / MIB;
                System.out.printf(
                        Locale.ROOT,
                        "%,7d tiles: heap %.1f MiB, server's chunks %.1f MiB, client's chunks %d%n",
                        leg * LEG_CELLS,
                        heapMib[leg],
                        (double) flight.serverChunkBytes() / MIB,
                        flight.clientChunks());
            }
            // Even a full collection leaves some garbage in place, so the readings rise and fall.
            assertThat(Arrays.stream(heapMib, LEGS / 2 + 1, LEGS + 1).min().orElseThrow())
                    .isLessThan(1.1 * heapMib[1]);
        }
    }
}
