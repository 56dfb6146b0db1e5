package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.bench.internal.crowd.steer.SteeringLoad;
import dev.terrace.bench.internal.crowd.steer.TerraceSteering;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Movement;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "throng",
        description = "A crowd in which every player sees every other, some of them over a slow link.")
public final class ThrongBenchmark extends BenchmarkCommand {
    /** The largest square whose corners see each other. It has fewer cells than players, so their bodies may overlap. */
    private static final int SIDE_CELLS = 17;

    @Option(names = "--players", paramLabel = "N", description = "How many move.")
    int players = 1_000;

    @Option(names = "--movement", split = ",", description = "Of the map: ${COMPLETION-CANDIDATES}.")
    List<Movement> movements = List.of(Movement.GRID, Movement.FREE);

    @Option(
            names = "--slow-link",
            paramLabel = "BYTES",
            description = "What four of the players can read in a second, or 0 for any amount.")
    int slowLinkBytesPerSecond = 16_000;

    @Mixin
    SteeringRun run = new SteeringRun();

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        CrowdField field = new CrowdField(SIDE_CELLS, SIDE_CELLS, 0);
        IntList starts = IntList.of(
                new SplittableRandom(0).ints(players, 0, field.cells()).toArray());
        Workload workload = new Workload(field, List.of(new Workload.Wave(starts, SIDE_CELLS)), Fog.OPEN, 0);
        for (Movement movement : movements) {
            report.measure(movement.name().toLowerCase(Locale.ROOT), measurements -> {
                Map<String, Samples> delaysMs = run.measure(
                        SteeringRun.terraceHost(
                                workload, map -> map.withMovement(movement).withBodyCollision(false), scratch),
                        new SteeringLoad(players, SIDE_CELLS, movement, slowLinkBytesPerSecond, TerraceSteering::new),
                        measurements);
                delaysMs.forEach((pairs, ms) -> {
                    measurements.add(pairs + "_delay_p50_ms", ms.median());
                    measurements.add(pairs + "_delay_p99_ms", ms.quantile(0.99));
                });
            });
        }
    }
}
