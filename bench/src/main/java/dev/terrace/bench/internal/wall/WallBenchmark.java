package dev.terrace.bench.internal.wall;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

@Command(
        name = "walls",
        description = "The cost of building, editing and delivering polygon walls, by the size of the level.")
public final class WallBenchmark extends BenchmarkCommand {
    private static final int SAMPLES = 3;
    private static final int EDITS = 300;
    private static final int PLAYERS = 20;
    private static final int TICKS_PER_SAMPLE = 3_000;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        int usual = WallGrid.LEAST_AUTOMATIC_SIDE_UNITS;
        Map<String, WallLevel> wallLevels = new LinkedHashMap<>();
        wallLevels.put("50_walls", new WallLevel(50, usual));
        wallLevels.put("500_walls", new WallLevel(500, usual));
        wallLevels.put("10000_walls", new WallLevel(10_000, usual));
        wallLevels.put("500_walls_least_128", new WallLevel(500, 128));
        wallLevels.put("500_walls_least_512", new WallLevel(500, 512));
        warmUp(scratch);
        wallLevels.forEach((name, wallLevel) ->
                report.measure(name, measurements -> measure(wallLevel, scratch.resolve(name), measurements)));
    }

    private static void warmUp(Path scratch) {
        measure(
                new WallLevel(3_000, WallGrid.LEAST_AUTOMATIC_SIDE_UNITS),
                scratch.resolve("warm-up"),
                new Measurements());
    }

    private static void measure(WallLevel wallLevel, Path folder, Measurements measurements) {
        measureGeometry(wallLevel, measurements);
        for (Fog fog : List.of(Fog.RADIUS, Fog.OPEN)) {
            String prefix = fog.name().toLowerCase(Locale.ROOT) + "_";
            WorldFolder world = new WorldFolder(folder.resolve(prefix));
            world.putMap(sink -> wallLevel.writeTo(sink, fog));
            try (SteppedHost host = new SteppedHost(world)) {
                measureDelivery(host, (measure, value) -> measurements.add(prefix + measure, value));
            }
        }
    }

    private static void measureGeometry(WallLevel wallLevel, Measurements measurements) {
        Level level = wallLevel.level(Fog.OPEN);
        List<MapObject> walls = wallLevel.walls();
        measurements.add("cell_units", WallGrid.of(level).sideUnits());
        double startMs = ProcessMeters.threadCpuMs();
        WallIndex index = WallIndex.of(level, walls);
        measurements.add("index_ms", ProcessMeters.threadCpuMs() - startMs);
        measurements.add("cells", index.cells().size());
        measurements.add("index_and_cut_all_ms", ProcessMeters.threadCpuMs() - startMs);
        SplittableRandom random = new SplittableRandom(2);
        Samples editMs = new Samples();
        for (int i = 0; i < EDITS; i++) {
            MapObject moved = wallLevel.wall(1 + random.nextInt(wallLevel.wallCount()), random);
            startMs = ProcessMeters.threadCpuMs();
            index.put(moved).forEach((LongConsumer) index::cell);
            editMs.add(ProcessMeters.threadCpuMs() - startMs);
        }
        measurements.add("move_a_wall_p50_ms", editMs.median());
        measurements.add("move_a_wall_p99_ms", editMs.quantile(0.99));
    }

    /** Measures a second group of players, so that the caches which the first group filled are not counted. */
    private static void measureDelivery(SteppedHost host, ObjDoubleConsumer<String> measurements) {
        admit(host, "first");
        double heapMb = ProcessMeters.liveHeapMb();
        List<IdleClient> second = admit(host, "second");
        measurements.accept("heap_per_player_kb", 1000 * (ProcessMeters.liveHeapMb() - heapMb) / PLAYERS);
        measurements.accept("cells_sent", second.get(0).wallCells());
        measurements.accept("bytes_sent", (double) second.get(0).wallBytes());
        tick(host, TICKS_PER_SAMPLE);
        for (int sample = 0; sample < SAMPLES; sample++) {
            double startMs = ProcessMeters.threadCpuMs();
            tick(host, TICKS_PER_SAMPLE);
            measurements.accept(
                    "still_player_tick_us",
                    1000 * (ProcessMeters.threadCpuMs() - startMs) / TICKS_PER_SAMPLE / (2 * PLAYERS));
        }
    }

    private static List<IdleClient> admit(SteppedHost host, String namePrefix) {
        List<IdleClient> group = IntStream.range(0, PLAYERS)
                .mapToObj(number -> new IdleClient(host.dialer(false), namePrefix + number))
                .toList();
        host.settle();
        if (group.stream().anyMatch(player -> player.wallCells() == 0)) {
            throw new TerraceException("a player was sent no walls");
        }
        return group;
    }

    private static void tick(SteppedHost host, int ticks) {
        for (int i = 0; i < ticks; i++) {
            host.tick();
        }
    }
}
