package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.steer.SteeringDriver;
import dev.terrace.bench.internal.crowd.steer.SteeringLoad;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.ServeOptions;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options for how long a crowd that steers is measured, and the measurement itself. */
final class SteeringRun {
    private static final int POLL_MS = 10;
    private static final int MAX_JOINING_SECONDS = 120;
    private static final int REST_MS = 1_000;
    private static final int MAX_RESTS = 20;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "How long the crowd moves before it is measured.")
    int warmUpSeconds = 20;

    @Option(names = "--seconds", paramLabel = "SECONDS", description = "How long it is measured.")
    int seconds = 10;

    /** The command of a Terrace host for a workload, on a map with these rules. */
    static List<String> terraceHost(Workload workload, UnaryOperator<MapDefinition> rules, Path scratch)
            throws IOException {
        WorldFolder world = new WorldFolder(Files.createTempDirectory(scratch, "world"));
        CrowdWorld.write(workload, 1, rules, world);
        return ChildProcess.java(ServeOptions.onThisMachine(), TerraceHost.class, world.path());
    }

    /** Starts a server and measures it. Returns the delays of moves in milliseconds, by the kind of pair. */
    Map<String, Samples> measure(List<String> hostCommand, SteeringLoad load, Measurements measurements)
            throws IOException {
        try (ChildProcess host = new ChildProcess(hostCommand);
                SteeringDriver driver = new SteeringDriver(Integer.parseInt(host.answer()), load)) {
            admit(driver, measurements);
            driver.run(1000L * warmUpSeconds);
            // Bots send as fast as a server takes commands, so without a rest one late tick would delay all later ones.
            driver.setMoving(false);
            driver.run(REST_MS);
            driver.setMoving(true);
            driver.run(REST_MS);
            driver.watch();
            measureLap(host, driver, measurements);
            checkAtRest(driver);
            return driver.delaysMs();
        }
    }

    private static void admit(SteeringDriver driver, Measurements measurements) throws IOException {
        long startNanos = System.nanoTime();
        while (!driver.admit()) {
            if (secondsSince(startNanos) > MAX_JOINING_SECONDS) {
                throw new TerraceException("not all bots got in");
            }
            driver.run(POLL_MS);
        }
        measurements.add("all_joined_s", secondsSince(startNanos));
    }

    private void measureLap(ChildProcess host, SteeringDriver driver, Measurements measurements) throws IOException {
        lap(host, driver);
        long startNanos = System.nanoTime();
        double bytesBefore = driver.bytesPerClient();
        double driverCpuMsBefore = ProcessMeters.threadCpuMs();
        for (int second = 0; second < seconds; second++) {
            driver.run(1000);
            measurements.add("others_in_view", driver.meanInView());
        }
        double[] lap = lap(host, driver);
        double lapSeconds = secondsSince(startNanos);
        double lapTicks = lapSeconds * GameWorld.TICKS_PER_SECOND;
        Samples tickMs = new Samples();
        Arrays.stream(lap).skip(1).forEach(tickMs::add);
        measurements.add("bytes_per_client_s", (driver.bytesPerClient() - bytesBefore) / lapSeconds);
        measurements.add("ticks_per_s", tickMs.count() / lapSeconds);
        measurements.add("cpu_ms_per_tick", lap[0] / lapTicks);
        measurements.add("tick_p50_ms", tickMs.median());
        measurements.add("tick_p99_ms", tickMs.quantile(0.99));
        measurements.add("driver_cpu_ms_per_tick", (ProcessMeters.threadCpuMs() - driverCpuMsBefore) / lapTicks);
    }

    /** The host's CPU time and then that of each tick since the last call, in milliseconds. The bots go on meanwhile. */
    private static double[] lap(ChildProcess host, SteeringDriver driver) throws IOException {
        host.tell("lap");
        while (!host.hasAnswer()) {
            driver.run(1);
        }
        return Stream.of(host.answer().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static void checkAtRest(SteeringDriver driver) throws IOException {
        driver.setMoving(false);
        for (int rest = 0; rest < MAX_RESTS; rest++) {
            driver.run(REST_MS);
            if (driver.faults() == 0) {
                return;
            }
        }
        throw new TerraceException(
                driver.faults() + " players are missing from a bot's view or misplaced in it, or commands unanswered");
    }

    private static double secondsSince(long startNanos) {
        return ProcessMeters.toMs(System.nanoTime() - startNanos) / 1000;
    }
}
