package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Measurement;
import dev.terrace.bench.internal.harness.Meters;
import dev.terrace.bench.internal.harness.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "join", description = "The ticks of a crowd while many more join at once.")
public final class JoinBenchmark extends Measurement {
    private static final int WARM_UP_SECONDS = 20;

    /** Long enough for the newcomers' terrain to arrive. */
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
    protected void measure(Report report, Path scratch) {
        Workload workload = Workload.growing(players, List.of(players, players + joining));
        for (int run = 0; run < runs; run++) {
            for (Engine engine : engines) {
                report.measure(engine.subject(), figures -> {
                    try (Trial trial = new Trial(engine, workload, scratch)) {
                        measure(trial, figures);
                    }
                });
            }
        }
    }

    private void measure(Trial trial, Figures figures) throws IOException {
        trial.admitWave();
        trial.warmUp(WARM_UP_SECONDS);
        long startNanos = System.nanoTime();
        trial.admitWave(joining);
        figures.add("all_playing_ms", Meters.toMs(System.nanoTime() - startNanos));
        Lap lap = trial.lap(AFTERMATH_MS);
        figures.add("tick_max_ms", lap.tickMs().max());
        figures.add("move_delay_p99_ms", lap.tally().delayMs(0.99));
        trial.checkViews();
    }
}
