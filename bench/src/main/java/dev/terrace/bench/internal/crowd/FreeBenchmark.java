package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.steer.ColyseusSteering;
import dev.terrace.bench.internal.crowd.steer.SteeringLoad;
import dev.terrace.bench.internal.crowd.steer.TerraceSteering;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.world.map.Movement;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "free",
        description = "The traffic of a crowd that steers freely, in which each player has 50 others in range.")
public final class FreeBenchmark extends BenchmarkCommand {
    @Option(names = "--players", paramLabel = "N", description = "How many steer.")
    int players = 200;

    @Option(
            names = "--colyseus",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Also run Colyseus.")
    boolean colyseus;

    @Mixin
    SteeringRun run = new SteeringRun();

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        Workload workload = Workload.square(players, 0);
        int sideCells = workload.field().widthCells();
        report.measure(Engine.TERRACE.subject(), measurements -> {
            Map<String, Samples> delaysMs = run.measure(
                    SteeringRun.terraceHost(workload, map -> map.withMovement(Movement.FREE), scratch),
                    new SteeringLoad(players, sideCells, Movement.FREE, 0, TerraceSteering::new),
                    measurements);
            Samples allMs = new Samples();
            delaysMs.values().forEach(allMs::addAll);
            measurements.add("move_delay_p50_ms", allMs.median());
            measurements.add("move_delay_p99_ms", allMs.quantile(0.99));
        });
        if (colyseus) {
            report.measure(
                    Engine.COLYSEUS.subject(),
                    measurements -> run.measure(
                            ChildProcess.peer(Engine.COLYSEUS.subject(), workload.writeStarts(scratch), sideCells),
                            new SteeringLoad(players, sideCells, Movement.FREE, 0, ColyseusSteering::new),
                            measurements));
        }
    }
}
