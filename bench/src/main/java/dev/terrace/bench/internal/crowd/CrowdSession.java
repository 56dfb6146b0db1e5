package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.LoadDriver;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One engine's server in its own process, with the bots that are on it. */
final class CrowdSession implements AutoCloseable {
    /** How many bots may be logging in at a time, unless a whole wave is told to join at once. */
    private static final int JOINING_AT_A_TIME = 100;

    private static final int POLL_MS = 10;
    private static final long JOIN_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(120);
    private static final int SETTLING_MS = 500;
    private static final int MAX_SETTLING_ROUNDS = 20;

    private static final int WARM_UP_ROUND_MS = 4_000;
    private static final int LEAST_WARM_UP_ROUNDS = 2;

    /** The JIT compiler counts as done once it works for less than this in a round. */
    private static final int QUIET_COMPILER_MS = 120;

    private final ChildProcess host;
    private final int port;
    private final LoadDriver driver;
    private final Iterator<Workload.Wave> waves;
    private double driverCpuMs;

    CrowdSession(Engine engine, Workload workload, Path scratch) throws IOException {
        this(engine.host(workload, scratch), workload);
    }

    CrowdSession(CrowdHost server, Workload workload) throws IOException {
        host = new ChildProcess(server.command());
        port = Integer.parseInt(host.answer());
        driver = new LoadDriver(port, workload.field(), server.protocols());
        waves = workload.waves().iterator();
    }

    /** Connects the next wave of bots, and returns when all of them are playing. */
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

    /**
     * Lets the bots walk until the server's JIT compiler has gone quiet, or for at most {@code mostSeconds}. Returns
     * the seconds that it took.
     */
    double warmUp(int mostSeconds) throws IOException {
        int rounds = 0;
        double compiledMs = 0;
        boolean quiet = false;
        while (!quiet && rounds * WARM_UP_ROUND_MS < mostSeconds * 1000) {
            // Resting bots make the server take other branches, which the compiler must have seen before it counts as
            // done.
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
     * Rests the bots for a moment, and starts a new lap. They step as fast as Terrace allows, so without a rest one
     * delayed step would delay all later ones.
     */
    void catchUp() throws IOException {
        driver.setWalking(false);
        driver.run(SETTLING_MS);
        driver.setWalking(true);
        lap(SETTLING_MS);
    }

    /** Lets the bots walk, and returns what was measured since the last lap. */
    Lap lap(long durationMs) throws IOException {
        driver.run(durationMs);
        double[] answer = Stream.of(ask("lap").split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        Samples tickMs = new Samples();
        Arrays.stream(answer).skip(1).forEach(tickMs::add);
        double before = driverCpuMs;
        driverCpuMs = ProcessMeters.threadCpuMs();
        return new Lap(driver.connected(), answer[0], driverCpuMs - before, tickMs, driver.takeCounts());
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

    /**
     * Stops the bots, and throws unless each then has its steps answered, and knows of all the players that it must see,
     * at their true positions.
     */
    void checkViews() throws IOException {
        driver.setWalking(false);
        for (int round = 0; round < MAX_SETTLING_ROUNDS; round++) {
            driver.run(SETTLING_MS);
            if (driver.wrongPositions() == 0 && driver.awaitingAnswers() == 0 && driver.missingTiles() == 0) {
                return;
            }
        }
        throw new TerraceException(driver.wrongPositions()
                + " players are missing from a bot's view or misplaced in it, " + driver.missingTiles()
                + " cells in sight were never sent, and " + driver.awaitingAnswers() + " bots have unanswered steps");
    }

    @Override
    public void close() throws IOException {
        try (driver) {
            host.close();
        }
    }

    /** Asks the host, while the bots go on. */
    String ask(String question) throws IOException {
        host.tell(question);
        while (!host.hasAnswer()) {
            driver.run(1);
        }
        return host.answer();
    }
}
