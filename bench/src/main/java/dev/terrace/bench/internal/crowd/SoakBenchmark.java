package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.protocol.BadClient;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.host.ServeOptions;
import dev.terrace.bench.internal.host.SoakGame;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.ChunkPos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "soak",
        description = "Whether memory stays flat and ticks keep time, among browsers, fighting NPCs and bad clients.")
public final class SoakBenchmark extends BenchmarkCommand {
    private static final int LAPS = 20;
    private static final int WARM_UP_MS = 3_000;
    private static final int LEAST_SECONDS = 60;
    private static final int ARENA_OFFSET_CELLS = 16;
    private static final int MAX_PLAYERS = 10_000;
    private static final int MAX_SECONDS = 24 * 60 * 60;
    private static final double LEAST_TICKS_PER_SECOND = 19.5;
    private static final double MOST_HEAP_GROWTH = 1.1;

    @Option(
            names = "--players",
            description =
                    "Bots that walk and behave. A twentieth as many visit, a fiftieth are deaf, and a two-hundredth flood.")
    int players = 1_000;

    @Option(names = "--seconds", description = "How long it lasts.")
    int seconds = 1_200;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        report.measure("terrace", measurements -> {
            WorldLimits.checkRange("--players", players, 1, MAX_PLAYERS);
            WorldLimits.checkRange("--seconds", seconds, LEAST_SECONDS, MAX_SECONDS);
            Workload square = Workload.square(players, 0);
            Workload workload = square.withMapSide(square.field().widthCells() + ChunkPos.SIDE_CELLS);
            WorldFolder world = writeWorld(workload, scratch);
            try (CrowdSession session = new CrowdSession(
                    CrowdHost.terrace(ChildProcess.java(
                            ServeOptions.onThisMachine(),
                            SoakGame.class,
                            world.path(),
                            square.field().heightCells() + ARENA_OFFSET_CELLS)),
                    workload)) {
                session.admitWave();
                soak(session, measurements);
            }
        });
    }

    private WorldFolder writeWorld(Workload workload, Path scratch) throws IOException {
        WorldFolder world = new WorldFolder(scratch.resolve("world"));
        CrowdWorld.write(workload, world);
        try (WorldStore store = world.open()) {
            store.commit(
                    0, BadClients.savedBeside(workload.field(), store.mapNames().get(0)));
        }
        Files.writeString(world.path().resolve("world.toml"), "max_players = " + (2 * players + 100) + "\n");
        return world;
    }

    private void soak(CrowdSession session, Measurements measurements)
            throws IOException, ExecutionException, InterruptedException {
        Map<BadClient.Behaviour, Integer> wanted = Map.of(
                BadClient.Behaviour.VISITING, Math.max(1, players / 20),
                BadClient.Behaviour.DEAF, Math.max(1, players / 50),
                BadClient.Behaviour.FLOODING, Math.max(1, players / 200));
        double[] heapMb = new double[LAPS];
        long ticks = 0;
        double elapsedSeconds = 0;
        try (BadClients badClients = new BadClients(session.port(), wanted);
                PageVisitors browsers = new PageVisitors(session.port())) {
            session.lap(WARM_UP_MS);
            for (int i = 0; i < LAPS; i++) {
                Lap lap = session.lap(1000L * seconds / LAPS);
                heapMb[i] = session.heapMb();
                ticks += lap.tickMs().count();
                elapsedSeconds += lap.counts().seconds();
                lap.addTo(measurements);
                System.err.printf(
                        Locale.ROOT,
                        "bench: lap %d: %.2f ticks a second, %.1f MB live%n",
                        i + 1,
                        lap.ticksPerSecond(),
                        heapMb[i]);
            }
            badClients.addTo(measurements);
            browsers.addTo(measurements);
            long deaths = Long.parseLong(session.ask("deaths"));
            measurements.add("npc_deaths", (double) deaths);
            if (badClients.deafDropped() == 0 || deaths == 0) {
                throw new TerraceException("it must drop a client that does not read, and have an NPC die");
            }
        }
        double ticksPerSecond = (double) ticks / elapsedSeconds;
        // The first quarter of the laps is left out, since caches are still filling then.
        double earlyMb = Arrays.stream(heapMb, LAPS / 4, LAPS / 2).average().orElseThrow();
        double lateMb = Arrays.stream(heapMb, LAPS - LAPS / 4, LAPS).average().orElseThrow();
        measurements.add("mean_ticks_per_s", ticksPerSecond);
        measurements.add("heap_second_quarter_mb", earlyMb);
        measurements.add("heap_last_quarter_mb", lateMb);
        session.checkViews();
        if (ticksPerSecond < LEAST_TICKS_PER_SECOND || lateMb > MOST_HEAP_GROWTH * earlyMb) {
            throw new TerraceException(
                    "it must keep " + LEAST_TICKS_PER_SECOND + " ticks a second, and grow by at most a tenth");
        }
    }
}
