package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.LoadDriver;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "capacity",
        description = "The largest crowd that keeps 20 ticks a second, with a tick p99 under 50 ms.")
public final class CapacityBenchmark extends BenchmarkCommand {
    private static final int DENSITY_OF_PLAYERS = 2_000;
    private static final double GROWTH = 1.2;
    private static final int WARM_UP_SECONDS = 20;
    private static final int LAP_MS = 3_000;
    private static final int ATTEMPTS = 2;
    private static final double MIN_TICKS_PER_SECOND = 19.5;
    private static final double MIN_STEPS_PER_SECOND = 0.95 * 1000 / LoadDriver.STEP_MS;

    /**
     * The delay of moves is limited too, because a server that writes on other threads can have short ticks and yet
     * fall behind.
     */
    private static final int MAX_DELAY_P99_MS = 250;

    @Option(names = "--from", paramLabel = "N", description = "The first crowd. Each is a fifth larger than the last.")
    int fromPlayers = 600;

    @Option(names = "--to", paramLabel = "N", description = "The most to try.")
    int toPlayers = 10_000;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Which to measure.")
    List<Engine> engines = List.of(Engine.values());

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        List<Integer> totals = Stream.iterate(
                        fromPlayers, count -> count <= toPlayers, count -> (int) Math.ceil(count * GROWTH))
                .toList();
        Workload workload = Workload.growing(DENSITY_OF_PLAYERS, totals);
        for (Engine engine : engines) {
            report.measure(engine.subject(), measurements -> {
                try (CrowdSession session = new CrowdSession(engine, workload, scratch)) {
                    climb(session, totals.size(), measurements);
                }
            });
        }
    }

    private static void climb(CrowdSession session, int waves, Measurements measurements) throws IOException {
        Lap best = null;
        double inView = 0;
        for (int wave = 0; wave < waves; wave++) {
            session.admitWave();
            if (wave == 0) {
                session.warmUp(WARM_UP_SECONDS);
            }
            Lap held = lapThatHolds(session);
            if (held == null) {
                break;
            }
            best = held;
            inView = session.meanInView();
        }
        if (best == null) {
            throw new TerraceException("it did not carry the first crowd");
        }
        measurements.add("players", best.players());
        measurements.add("others_in_view", inView);
        measurements.add("tick_p99_ms", best.tickMs().quantile(0.99));
        best.addTo(measurements);
        session.checkViews();
    }

    private static @Nullable Lap lapThatHolds(CrowdSession session) throws IOException {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            session.catchUp();
            Lap lap = session.lap(LAP_MS);
            if (lap.ticksPerSecond() >= MIN_TICKS_PER_SECOND
                    && lap.tickMs().quantile(0.99) < Protocol.TICK_MS
                    && lap.stepsPerClientSecond() >= MIN_STEPS_PER_SECOND
                    && lap.counts().delayMs(0.99) < MAX_DELAY_P99_MS) {
                return lap;
            }
            System.err.printf(
                    Locale.ROOT,
                    "bench: %d did not hold: %.1f ticks a second, tick p99 %.0f ms, %.2f steps a second, delay p99 %.0f ms%n",
                    lap.players(),
                    lap.ticksPerSecond(),
                    lap.tickMs().quantile(0.99),
                    lap.stepsPerClientSecond(),
                    lap.counts().delayMs(0.99));
        }
        return null;
    }
}
