package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "growth", description = "Terrace's CPU for each player, as the crowd and the world grow.")
public final class GrowthBenchmark extends BenchmarkCommand {
    @Mixin
    SteadyCrowdRun steadyRun = new SteadyCrowdRun();

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        Map<String, Workload> workloads = new LinkedHashMap<>();
        workloads.put("200_players", Workload.square(200, 0));
        workloads.put("2000_players", Workload.square(2_000, 0));
        workloads.put("200_on_a_map_of_4096", Workload.square(200, 0).withMapSide(4096));
        workloads.forEach((name, workload) -> report.measure(
                name, measurements -> steadyRun.measure(CrowdHost.terrace(workload, scratch), workload, measurements)));
    }
}
