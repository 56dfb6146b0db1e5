package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Samples;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** How long a steady crowd is measured. */
final class Timing {
    private static final int LAP_MS = 2_000;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "The longest that the crowd walks to let the JIT compiler finish.")
    int warmUpSeconds = 40;

    @Option(names = "--laps", paramLabel = "N", description = "How many samples of 2 seconds to take.")
    int laps = 5;

    /** Starts a server, lets the crowd in, and adds a sample for each lap. */
    void measure(Engine engine, Workload workload, Path scratch, Figures figures) throws IOException {
        try (Trial trial = new Trial(engine, workload, scratch)) {
            trial.admitWave();
            double warmUp = trial.warmUp(warmUpSeconds);
            Samples tickMs = new Samples();
            for (int i = 0; i < laps; i++) {
                Lap lap = trial.lap(LAP_MS);
                lap.addTo(figures);
                figures.add("cpu_us_per_player_tick", 1000 * lap.cpuMsPerTick() / lap.players());
                figures.add("others_in_view", trial.meanInView());
                tickMs.addAll(lap.tickMs());
            }
            figures.add("tick_p50_ms", tickMs.median());
            figures.add("tick_p99_ms", tickMs.quantile(0.99));
            figures.add("warm_up_s", warmUp);
            trial.checkViews();
            figures.add("heap_mb", trial.heapMb());
        }
    }
}
