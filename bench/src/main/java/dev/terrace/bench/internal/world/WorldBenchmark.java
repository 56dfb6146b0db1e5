package dev.terrace.bench.internal.world;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Movement;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "world",
        description = "The same walking players in a small world and in a large one: a stepped server.")
public final class WorldBenchmark extends BenchmarkCommand {
    private static final TownMap HOME = new TownMap("main", 2);
    private static final int VISITS = 10;

    @Option(names = "--players", paramLabel = "N", description = "How many walk.")
    int players = 36;

    @Option(names = "--maps", split = ",", paramLabel = "N", description = "The numbers of maps to compare, or 0.")
    List<Integer> mapCounts = List.of(1, 1_001);

    @Option(names = "--walls", split = ",", paramLabel = "N", description = "The numbers of walls to compare, or 0.")
    List<Integer> wallCounts = List.of(5_000, 50_000);

    @Option(names = "--fog", split = ",", description = "Of the level with many walls: ${COMPLETION-CANDIDATES}.")
    List<Fog> fogs = List.of(Fog.SIGHT);

    @Option(names = "--movement", split = ",", description = "On that level: ${COMPLETION-CANDIDATES}.")
    List<Movement> movements = List.of(Movement.GRID);

    @Option(names = "--ticks", paramLabel = "N", description = "How long to measure, after as long a warm-up.")
    int ticks = 120;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        WorldFolder warmUp = write(scratch.resolve("warm-up"), HOME, VISITS);
        measure(warmUp, HOME, fogs.get(0), movements.get(0), new Measurements());
        mapCounts.stream().filter(maps -> maps > 0).forEach(maps -> {
            WorldFolder world = write(scratch.resolve(maps + " maps"), HOME, maps - 1);
            report.measure(maps + "_maps", into -> measure(world, HOME, Fog.OPEN, Movement.GRID, into));
        });
        wallCounts.stream().filter(walls -> walls > 0).forEach(walls -> {
            TownMap town = TownMap.withWalls(HOME.name(), walls);
            WorldFolder world = write(scratch.resolve(walls + " walls"), town, 0);
            for (Fog fog : fogs) {
                for (Movement movement : movements) {
                    String subject = (walls + "_walls_" + fog + "_" + movement).toLowerCase(Locale.ROOT);
                    report.measure(subject, into -> measure(world, town, fog, movement, into));
                }
            }
        });
    }

    /** The serial collector leaves some dead objects where they are, in three of any four full collections. */
    private static double liveHeapMb() {
        return DoubleStream.generate(ProcessMeters::liveHeapMb).limit(4).min().orElseThrow();
    }

    private static WorldFolder write(Path path, TownMap start, int otherMaps) {
        WorldFolder world = new WorldFolder(path);
        world.putGame(ImportRequest.ofFile(path.resolveSibling("towns"), path, true), sink -> {
            start.writeTo(sink.addMap(new WorldSink.MapFile(start.name(), "")));
            for (int i = 0; i < otherMaps; i++) {
                TownMap other = new TownMap("town " + i, 1);
                other.writeTo(sink.addMap(new WorldSink.MapFile(other.name(), "")));
            }
        });
        return world;
    }

    private void measure(WorldFolder world, TownMap town, Fog fog, Movement movement, Measurements into) {
        try (WorldStore store = world.open()) {
            store.commit(store.clockTicks(), List.of(new Write.Definition(town.definition(fog, movement))));
        }
        double heapMb = liveHeapMb();
        double startMs = ProcessMeters.threadCpuMs();
        try (SteppedHost host = new SteppedHost(world)) {
            into.add("start_cpu_ms", ProcessMeters.threadCpuMs() - startMs);
            TownWalk walk = new TownWalk(host, players);
            Samples sendingMs = walk.settle();
            into.add("first_sending_ticks", sendingMs.count());
            into.add("first_sending_cpu_ms", sendingMs.mean() * sendingMs.count());
            into.add("first_sending_tick_p50_ms", sendingMs.median());
            into.add("first_sending_tick_p99_ms", sendingMs.quantile(0.99));
            walk.walk(ticks);
            Samples cpuMs = walk.walk(ticks);
            into.add("tick_cpu_p50_ms", cpuMs.median());
            into.add("tick_cpu_p99_ms", cpuMs.quantile(0.99));
            into.add("heap_mb", liveHeapMb() - heapMb);
            walk.check(WallIndex.of(town.level(fog), town.objects()), fog);
            List<GameMap> others =
                    host.server().world().maps().stream().skip(1).limit(VISITS).toList();
            if (!others.isEmpty()) {
                into.add("opening_a_map_tick_cpu_ms", walk.visit(others).median());
            }
        }
    }
}
