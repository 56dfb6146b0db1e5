package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Fog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "cores", description = "What more threads do for a stepped server: one crowded map, and many maps.")
public final class CoresBenchmark extends BenchmarkCommand {
    private static final int LAP_TICKS = 100;

    @Option(names = "--players", paramLabel = "N", description = "How many walk, on all maps together.")
    int players = 1_000;

    @Option(names = "--maps", paramLabel = "N", split = ",", description = "Over how many maps they are spread.")
    List<Integer> mapCounts = List.of(1, 10);

    @Option(names = "--threads", paramLabel = "N", description = "How many are compared with one.")
    int threads = 2;

    @Option(names = "--fog", description = "Of the levels: ${COMPLETION-CANDIDATES}.")
    Fog fog = Fog.OPEN;

    @Option(
            names = "--warm-up-ticks",
            paramLabel = "N",
            description = "How long each crowd walks before the first sample.")
    int warmUpTicks = 1_200;

    @Option(names = "--laps", paramLabel = "N", description = "How many samples of 100 ticks to take.")
    int laps = 9;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        for (int maps : mapCounts) {
            String subject = maps == 1 ? "one_map" : maps + "_maps";
            report.measure(subject, measurements -> compare(maps, scratch.resolve(subject), measurements));
        }
    }

    /** The two servers take turns, so that a change in the machine's load or in the compiled code meets both. */
    private void compare(int maps, Path scratch, Measurements measurements) throws IOException {
        Workload workload = Workload.square(players / maps, 0).withFog(fog);
        TickThreads several = TickThreads.of(threads, ForkJoinPool.commonPool());
        try (TimedCrowds alone = new TimedCrowds(scratch.resolve("alone"), workload, maps, TickThreads.ONE);
                TimedCrowds shared = new TimedCrowds(scratch.resolve("shared"), workload, maps, several)) {
            for (int lap = -warmUpTicks / LAP_TICKS; lap < laps; lap++) {
                add(alone.walk(LAP_TICKS), shared.walk(LAP_TICKS), lap < 0 ? new Measurements() : measurements);
            }
            alone.checkViews();
            shared.checkViews();
        }
    }

    private static void add(TimedCrowds.TickCost alone, TimedCrowds.TickCost shared, Measurements measurements) {
        if (alone.bytes() != shared.bytes()) {
            throw new TerraceException("one thread sent " + alone.bytes() + " bytes, and several " + shared.bytes());
        }
        measurements.add("one_thread_ticks_per_s", 1000 / alone.wallMs());
        measurements.add("threads_ticks_per_s", 1000 / shared.wallMs());
        measurements.add("speed_up", alone.wallMs() / shared.wallMs());
        measurements.add("one_thread_cpu_ms", alone.cpuMs());
        measurements.add("threads_cpu_ms", shared.cpuMs());
        measurements.add("store_ms", shared.storeMs());
        measurements.add(
                "speed_up_with_store", (alone.wallMs() + alone.storeMs()) / (shared.wallMs() + shared.storeMs()));
    }
}
