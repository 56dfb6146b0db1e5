package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.world.map.Fog;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "crowd", description = "The cost of a walking crowd, in which each player has 50 others in range.")
public final class CrowdBenchmark extends BenchmarkCommand {
    private static final int PILLAR_PERCENT = 10;

    @Option(names = "--players", paramLabel = "N", description = "How many walk.")
    int players = 1_000;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Which to measure.")
    List<Engine> engines = List.of(Engine.values());

    @Option(
            names = "--opaque",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Also run Terrace with a tenth of the cells opaque.")
    boolean opaque;

    @Option(
            names = "--fog",
            description = "Of Terrace's level: ${COMPLETION-CANDIDATES}. Actors hide behind walls with any.")
    Fog fog = Fog.OPEN;

    @Option(names = "--runs", paramLabel = "N", description = "How often to start each server anew.")
    int runs = 1;

    @Mixin
    SteadyCrowdRun steadyRun = new SteadyCrowdRun();

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        Workload open = Workload.square(players, 0).withFog(fog);
        Workload pillared = Workload.square(players, PILLAR_PERCENT).withFog(fog);
        for (int run = 0; run < runs; run++) {
            for (Engine engine : engines) {
                report.measure(
                        engine.subject(), measurements -> steadyRun.measure(engine, open, scratch, measurements));
            }
            if (opaque && engines.contains(Engine.TERRACE)) {
                report.measure(
                        "terrace_opaque",
                        measurements -> steadyRun.measure(Engine.TERRACE, pillared, scratch, measurements));
            }
        }
    }
}
