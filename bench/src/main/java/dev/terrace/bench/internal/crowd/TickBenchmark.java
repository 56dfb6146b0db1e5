package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.map.Fog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tick", description = "The walking crowd's tick alone: a stepped server with no sockets.")
public final class TickBenchmark extends BenchmarkCommand {
    private static final int LAP_TICKS = 200;

    @Option(names = "--players", paramLabel = "N", description = "How many walk.")
    int players = 1_000;

    @Option(names = "--fog", split = ",", description = "Of the level: ${COMPLETION-CANDIDATES}.")
    List<Fog> fogs = List.of(Fog.OPEN, Fog.SIGHT);

    @Option(names = "--opaque-percent", paramLabel = "N", description = "How many cells in a hundred are pillars.")
    int pillarPercent;

    @Option(
            names = "--warm-up-ticks",
            paramLabel = "N",
            description = "How long the crowd walks before the first sample.")
    int warmUpTicks = 600;

    @Option(names = "--laps", paramLabel = "N", description = "How many samples of 200 ticks to take.")
    int laps = 3;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        for (Fog fog : fogs) {
            String subject = fog.name().toLowerCase(Locale.ROOT);
            report.measure(
                    subject,
                    measurements -> measure(
                            Workload.square(players, pillarPercent).withFog(fog),
                            new WorldFolder(scratch.resolve(subject)),
                            measurements));
        }
    }

    private void measure(Workload workload, WorldFolder world, Measurements measurements) throws IOException {
        CrowdWorld.write(workload, world);
        try (SteppedCrowd crowd = new SteppedCrowd(world, workload, Game.NONE)) {
            crowd.walk(warmUpTicks, new Measurements());
            for (int i = 0; i < laps; i++) {
                crowd.walk(LAP_TICKS, measurements);
            }
            crowd.checkViews();
        }
    }
}
