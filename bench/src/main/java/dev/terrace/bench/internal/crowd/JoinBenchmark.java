package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "join", description = "The ticks of a crowd while many more join at once.")
public final class JoinBenchmark extends BenchmarkCommand {
    private static final int WARM_UP_SECONDS = 20;

    /** How long to measure after the join, which is long enough for the newcomers' terrain to arrive. */
    private static final int AFTERMATH_MS = 2_000;

    @Option(names = "--players", paramLabel = "N", description = "How many are playing.")
    int players = 1_000;

    @Option(names = "--joining", paramLabel = "N", description = "How many join them.")
    int joining = 500;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Which to measure.")
    List<Engine> engines = List.of(Engine.TERRACE);

    @Option(names = "--runs", paramLabel = "N", description = "How often to start each server anew.")
    int runs = 1;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        Workload workload = Workload.growing(players, List.of(players, players + joining));
        for (int run = 0; run < runs; run++) {
            for (Engine engine : engines) {
                report.measure(engine.subject(), measurements -> {
                    try (CrowdSession session = new CrowdSession(engine, workload, scratch)) {
                        measure(session, measurements);
                    }
                });
            }
        }
    }

    private void measure(CrowdSession session, Measurements measurements) throws IOException {
        session.admitWave();
        session.warmUp(WARM_UP_SECONDS);
        long startNanos = System.nanoTime();
        session.admitWave(joining);
        measurements.add("all_playing_ms", ProcessMeters.toMs(System.nanoTime() - startNanos));
        Lap lap = session.lap(AFTERMATH_MS);
        measurements.add("tick_max_ms", lap.tickMs().max());
        measurements.add("move_delay_p99_ms", lap.counts().delayMs(0.99));
        session.checkViews();
    }
}
