package dev.terrace.bench.internal.size;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.formats.GameImporter;
import dev.terrace.formats.Importer;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "size",
        description = "CPU and heap with the usual number of each kind of thing, and with ten times as many.")
public final class SizeBenchmark extends BenchmarkCommand {
    private static final String PLAYER = "ann";

    /** Enough for every timer and delivery to be raised. */
    private static final int TICKS = 200;

    @Option(names = "--sources", arity = "0..*", description = "The kinds of source.")
    List<SizedSource> sources = new ArrayList<>(List.of(SizedSource.values()));

    @Option(names = "--games", arity = "0..*", description = "The kinds of game.")
    List<SizedGame> games = new ArrayList<>(List.of(SizedGame.values()));

    @Override
    protected void measure(BenchmarkReport report, Path scratch) throws IOException {
        measureAll(1, scratch.resolve("warm-up"), new Measurements());
        report.measure("usual", measurements -> measureAll(1, scratch.resolve("usual"), measurements));
        report.measure("ten_times", measurements -> measureAll(10, scratch.resolve("ten-times"), measurements));
    }

    private void measureAll(int factor, Path scratch, Measurements measurements) throws IOException {
        for (SizedSource kind : sources) {
            Path source = kind.write(scratch.resolve(kind.name()), factor * kind.usualCount);
            WorldFolder folder = new WorldFolder(scratch.resolve(kind + "-world"));
            measure(kind, measurements, () -> {
                importInto(folder, source);
                importInto(folder, source);
                return play(folder, world -> {});
            });
        }
        Path field = SizedSource.OBJECTS.write(scratch.resolve("field"), 1);
        for (SizedGame kind : games) {
            WorldFolder folder = new WorldFolder(scratch.resolve(kind + "-world"));
            importInto(folder, field);
            measure(
                    kind,
                    measurements,
                    () -> play(
                            folder,
                            world -> IntStream.range(0, factor * kind.usualCount)
                                    .forEach(index -> kind.make(world, PLAYER, index))));
        }
    }

    private static void measure(Enum<?> kind, Measurements measurements, Supplier<SteppedWorld> work) {
        String name = kind.name().toLowerCase(Locale.ROOT);
        double idleMb = ProcessMeters.liveHeapMb();
        double startMs = ProcessMeters.threadCpuMs();
        try (SteppedWorld unused = work.get()) {
            measurements.add(name + "_cpu_ms", ProcessMeters.threadCpuMs() - startMs);
            measurements.add(name + "_heap_mb", ProcessMeters.liveHeapMb() - idleMb);
        }
    }

    static void importInto(WorldFolder folder, Path source) {
        ImportRequest request = ImportRequest.ofFile(source, folder.path(), false);
        if (GameImporter.recognises(source)) {
            folder.putGame(request, sink -> new GameImporter(source, List.of()).into(sink, share -> {}, file -> {}));
        } else {
            folder.putMap(request, Importer.of(source)::into);
        }
    }

    private static SteppedWorld play(WorldFolder folder, Consumer<GameWorld> game) {
        SteppedWorld world = new SteppedWorld(folder, Game.NONE);
        world.join(ClientOptions.of(PLAYER));
        world.server().world().on(GameEvent.Delivering.class, delivery -> {});
        world.server().world().on(GameEvent.TimerEnded.class, timer -> {});
        game.accept(world.server().world());
        world.tick(TICKS);
        return world;
    }
}
