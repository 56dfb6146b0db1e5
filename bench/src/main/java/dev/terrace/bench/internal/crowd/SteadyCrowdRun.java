package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.Samples;
import java.io.IOException;
import picocli.CommandLine.Option;

/** The options for how long a steady crowd is measured, and the measurement itself. */
final class SteadyCrowdRun {
    private static final int LAP_MS = 2_000;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "The longest that the crowd walks to let the JIT compiler finish.")
    int warmUpSeconds = 28;

    @Option(names = "--laps", paramLabel = "N", description = "How many samples of 2 seconds to take.")
    int laps = 5;

    /** Starts a server, lets the crowd in, and adds a sample for each lap. */
    void measure(CrowdHost host, Workload workload, Measurements measurements) throws IOException {
        try (CrowdSession session = new CrowdSession(host, workload)) {
            session.admitWave();
            double warmUp = session.warmUp(warmUpSeconds);
            Samples tickMs = new Samples();
            for (int i = 0; i < laps; i++) {
                Lap lap = session.lap(LAP_MS);
                lap.addTo(measurements);
                measurements.add("cpu_us_per_player_tick", 1000 * lap.cpuMsPerTick() / lap.players());
                measurements.add("others_in_view", session.meanInView());
                tickMs.addAll(lap.tickMs());
            }
            measurements.add("tick_p50_ms", tickMs.median());
            measurements.add("tick_p99_ms", tickMs.quantile(0.99));
            measurements.add("warm_up_s", warmUp);
            session.checkViews();
            measurements.add("heap_mb", session.heapMb());
        }
    }
}
