package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.Driver;
import dev.terrace.bench.internal.harness.Child;
import dev.terrace.bench.internal.harness.Meters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One engine's server in its own process, with the bots that are on it. */
final class Trial implements AutoCloseable {
    /** So many may be logging in at a time, unless a wave comes all at once. */
    private static final int JOINING_AT_A_TIME = 100;

    private static final int POLL_MS = 10;
    private static final long JOIN_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(120);
    private static final int SETTLING_MS = 500;
    private static final int MAX_SETTLING_ROUNDS = 20;

    private static final int WARM_UP_ROUND_MS = 4_000;
    private static final int LEAST_WARM_UP_ROUNDS = 2;

    /** A compiler that works less than this in a round counts as done. */
    private static final int QUIET_COMPILER_MS = 120;

    private final Child host;
    private final int port;
    private final Driver driver;
    private final Iterator<Workload.Wave> waves;
    private double driverCpuMs;

    Trial(Engine engine, Workload workload, Path scratch) throws IOException {
        this(engine.host(workload, scratch), engine, workload);
    }

    Trial(List<String> hostCommand, Engine engine, Workload workload) throws IOException {
        host = new Child(hostCommand);
        port = Integer.parseInt(host.answer());
        driver = new Driver(port, workload.field(), engine::dialect);
        waves = workload.waves().iterator();
    }

    /** Returns when all of the next wave are playing. */
    void admitWave() throws IOException {
        admitWave(JOINING_AT_A_TIME);
    }

    void admitWave(int atATime) throws IOException {
        Workload.Wave wave = waves.next();
        driver.expect(wave.starts().toIntArray(), wave.endRow());
        long deadlineNanos = System.nanoTime() + JOIN_TIMEOUT_NANOS;
        for (int joining; (joining = driver.connected() - driver.playing()) + driver.waiting() > 0; ) {
            if (System.nanoTime() - deadlineNanos > 0) {
                throw new TerraceException("only " + driver.playing() + " bots got in");
            }
            driver.connect(atATime - joining);
            driver.run(POLL_MS);
        }
    }

    /** Lets the bots walk until the server's JIT compiler has gone quiet, or for at most so long. Returns the seconds. */
    double warmUp(int mostSeconds) throws IOException {
        int rounds = 0;
        double compiledMs = 0;
        boolean quiet = false;
        while (!quiet && rounds * WARM_UP_ROUND_MS < mostSeconds * 1000) {
            // A rest takes other branches, which the compiler must have seen before it counts as done.
            catchUp();
            driver.run(WARM_UP_ROUND_MS - 2 * SETTLING_MS);
            double before = compiledMs;
            compiledMs = Double.parseDouble(ask("compiling"));
            rounds++;
            quiet = rounds >= LEAST_WARM_UP_ROUNDS && compiledMs - before < QUIET_COMPILER_MS;
        }
        catchUp();
        return rounds * WARM_UP_ROUND_MS / 1000.0;
    }

    /**
     * Rests the bots for a moment, and starts a new lap. They step as fast as Terrace lets them, so a step that once had to
     * wait there delays every later one.
     */
    void catchUp() throws IOException {
        driver.setWalking(false);
        driver.run(SETTLING_MS);
        driver.setWalking(true);
        lap(SETTLING_MS);
    }

    /** Lets the bots walk, and returns all since the last lap. */
    Lap lap(long durationMs) throws IOException {
        driver.run(durationMs);
        double[] answer = Stream.of(ask("lap").split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        Samples tickMs = new Samples();
        Arrays.stream(answer).skip(1).forEach(tickMs::add);
        double before = driverCpuMs;
        driverCpuMs = Meters.threadCpuMs();
        return new Lap(driver.connected(), answer[0], driverCpuMs - before, tickMs, driver.takeTally());
    }

    int port() {
        return port;
    }

    double meanInView() {
        return driver.meanInView();
    }

    double heapMb() throws IOException {
        return Double.parseDouble(ask("heap"));
    }

    /** Stops the bots, and throws unless each then holds all whom it must see, and everyone where they really are. */
    void checkViews() throws IOException {
        driver.setWalking(false);
        for (int round = 0; round < MAX_SETTLING_ROUNDS; round++) {
            driver.run(SETTLING_MS);
            if (driver.wrongSightings() == 0) {
                return;
            }
        }
        throw new TerraceException(
                driver.wrongSightings() + " players are missing from a bot's view, or misplaced in it");
    }

    @Override
    public void close() throws IOException {
        try (driver) {
            host.close();
        }
    }

    private String ask(String question) throws IOException {
        host.tell(question);
        while (!host.hasAnswer()) {
            driver.run(1);
        }
        return host.answer();
    }
}
