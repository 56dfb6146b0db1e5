package dev.terrace.bench.internal.wall;

import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Measurement;
import dev.terrace.bench.internal.harness.Meters;
import dev.terrace.bench.internal.harness.Report;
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
public final class WallBenchmark extends Measurement {
    private static final int SAMPLES = 3;
    private static final int EDITS = 300;
    private static final int PLAYERS = 20;
    private static final int TICKS_PER_SAMPLE = 3_000;

    @Override
    protected void measure(Report report, Path scratch) {
        int usual = WallGrid.LEAST_AUTOMATIC_SIDE_UNITS;
        Map<String, Arena> arenas = new LinkedHashMap<>();
        arenas.put("50_walls", new Arena(50, usual));
        arenas.put("500_walls", new Arena(500, usual));
        arenas.put("10000_walls", new Arena(10_000, usual));
        arenas.put("500_walls_least_128", new Arena(500, 128));
        arenas.put("500_walls_least_512", new Arena(500, 512));
        warmUp(scratch);
        arenas.forEach(
                (name, arena) -> report.measure(name, figures -> measure(arena, scratch.resolve(name), figures)));
    }

    private static void warmUp(Path scratch) {
        measure(new Arena(3_000, WallGrid.LEAST_AUTOMATIC_SIDE_UNITS), scratch.resolve("warm-up"), new Figures());
    }

    private static void measure(Arena arena, Path folder, Figures figures) {
        measureGeometry(arena, figures);
        for (Fog fog : List.of(Fog.RADIUS, Fog.OPEN)) {
            String prefix = fog.name().toLowerCase(Locale.ROOT) + "_";
            WorldFolder world = new WorldFolder(folder.resolve(prefix));
            world.putMap(sink -> arena.writeTo(sink, fog));
            try (SteppedHost host = new SteppedHost(world)) {
                measureDelivery(host, (measure, value) -> figures.add(prefix + measure, value));
            }
        }
    }

    private static void measureGeometry(Arena arena, Figures figures) {
        Level level = arena.level(Fog.OPEN);
        List<MapObject> walls = arena.walls();
        figures.add("cell_units", WallGrid.of(level).sideUnits());
        double startMs = Meters.threadCpuMs();
        WallIndex index = WallIndex.of(level, walls);
        figures.add("index_ms", Meters.threadCpuMs() - startMs);
        figures.add("cells", index.cells().size());
        figures.add("index_and_cut_all_ms", Meters.threadCpuMs() - startMs);
        SplittableRandom random = new SplittableRandom(2);
        Samples editMs = new Samples();
        for (int i = 0; i < EDITS; i++) {
            MapObject moved = arena.wall(1 + random.nextInt(arena.wallCount()), random);
            startMs = Meters.threadCpuMs();
            index.put(moved).forEach((LongConsumer) index::cell);
            editMs.add(Meters.threadCpuMs() - startMs);
        }
        figures.add("move_a_wall_p50_ms", editMs.median());
        figures.add("move_a_wall_p99_ms", editMs.quantile(0.99));
    }

    /** The second group of players needs only what the server already holds for the first. */
    private static void measureDelivery(SteppedHost host, ObjDoubleConsumer<String> figures) {
        admit(host, "first");
        double heapMb = Meters.liveHeapMb();
        List<Bystander> second = admit(host, "second");
        figures.accept("heap_per_player_kb", 1000 * (Meters.liveHeapMb() - heapMb) / PLAYERS);
        figures.accept("cells_sent", second.get(0).wallCells());
        figures.accept("bytes_sent", (double) second.get(0).wallBytes());
        tick(host, TICKS_PER_SAMPLE);
        for (int sample = 0; sample < SAMPLES; sample++) {
            double startMs = Meters.threadCpuMs();
            tick(host, TICKS_PER_SAMPLE);
            figures.accept(
                    "still_player_tick_us", 1000 * (Meters.threadCpuMs() - startMs) / TICKS_PER_SAMPLE / (2 * PLAYERS));
        }
    }

    private static List<Bystander> admit(SteppedHost host, String namePrefix) {
        List<Bystander> group = IntStream.range(0, PLAYERS)
                .mapToObj(number -> new Bystander(host.dialer(false), namePrefix + number))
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
