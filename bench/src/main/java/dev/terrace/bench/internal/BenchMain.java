package dev.terrace.bench.internal;

import dev.terrace.bench.internal.browser.BrowserBenchmark;
import dev.terrace.bench.internal.chunk.ChunkBenchmark;
import dev.terrace.bench.internal.crowd.CapacityBenchmark;
import dev.terrace.bench.internal.crowd.CoresBenchmark;
import dev.terrace.bench.internal.crowd.CrowdBenchmark;
import dev.terrace.bench.internal.crowd.FreeBenchmark;
import dev.terrace.bench.internal.crowd.GrowthBenchmark;
import dev.terrace.bench.internal.crowd.HordeBenchmark;
import dev.terrace.bench.internal.crowd.JoinBenchmark;
import dev.terrace.bench.internal.crowd.ShotsBenchmark;
import dev.terrace.bench.internal.crowd.SoakBenchmark;
import dev.terrace.bench.internal.crowd.ThrongBenchmark;
import dev.terrace.bench.internal.crowd.TickBenchmark;
import dev.terrace.bench.internal.screen.FrameBenchmark;
import dev.terrace.bench.internal.screen.LargeMapBenchmark;
import dev.terrace.bench.internal.size.SizeBenchmark;
import dev.terrace.bench.internal.start.StartBenchmark;
import dev.terrace.bench.internal.wall.WallBenchmark;
import dev.terrace.bench.internal.world.WorldBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The command line of the benchmarks. The exit status is 0 if everything was measured, 1 if anything could not be, and
 * 2 for wrong usage.
 */
@Command(
        name = "bench/run",
        description = "Measures Terrace and its peers on the same work. docs/performance.md gives the method.",
        synopsisSubcommandLabel = "NAME",
        showDefaultValues = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            CrowdBenchmark.class,
            TickBenchmark.class,
            FreeBenchmark.class,
            ThrongBenchmark.class,
            CoresBenchmark.class,
            HordeBenchmark.class,
            ShotsBenchmark.class,
            GrowthBenchmark.class,
            JoinBenchmark.class,
            CapacityBenchmark.class,
            ChunkBenchmark.class,
            FrameBenchmark.class,
            LargeMapBenchmark.class,
            BrowserBenchmark.class,
            WallBenchmark.class,
            WorldBenchmark.class,
            SizeBenchmark.class,
            StartBenchmark.class,
            SoakBenchmark.class,
        })
public final class BenchMain {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new BenchMain())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }
}
