package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.map.Movement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "shots", description = "Walking players who each shoot at another five times a second.")
public final class ShotsBenchmark extends BenchmarkCommand {

    @Option(names = "--game", split = ",", description = "What handles aims and hits: ${COMPLETION-CANDIDATES}.")
    List<GameLanguage> languages = List.of(GameLanguage.LUA);

    @Option(names = "--movement", description = "Of the map: ${COMPLETION-CANDIDATES}.")
    Movement movement = Movement.GRID;

    @Option(names = "--players", paramLabel = "N", description = "How many shoot. Each has about 50 others in view.")
    int players = 200;

    @Option(names = "--warm-up-ticks", paramLabel = "N", description = "How long they shoot before they are measured.")
    int warmUpTicks = 250;

    @Option(names = "--ticks", paramLabel = "N", description = "How long they are measured.")
    int ticks = 300;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        for (GameLanguage language : languages) {
            String subject = language.name().toLowerCase(Locale.ROOT);
            report.measure(
                    subject,
                    measurements -> measure(language, new WorldFolder(scratch.resolve(subject)), measurements));
        }
    }

    private void measure(GameLanguage language, WorldFolder world, Measurements measurements) throws IOException {
        CrowdWorld.write(Workload.square(players, 0), 1, map -> map.withMovement(movement), world);
        ChildProcess.measure(ShotsProcess.command(world, language, players, warmUpTicks, ticks), measurements);
    }
}
