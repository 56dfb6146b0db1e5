package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.SteppedDriver;
import dev.terrace.bench.internal.crowd.protocol.TerraceBotProtocol;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;

/** A crowd on a stepped server with no sockets, whose ticks run back to back. */
final class SteppedCrowd implements AutoCloseable {
    private static final int MAX_JOINING_TICKS = 2_000;
    private static final int SETTLING_TICKS = 40;

    private final SteppedHost host;
    private final SteppedDriver driver;
    private final int players;

    /** Returns once all bots play. The world must hold the workload's map and players. */
    SteppedCrowd(WorldFolder world, Workload workload, Game game) {
        this(new SteppedHost(world, game), workload, 0);
    }

    /** The same on a server that may have other crowds, whose bots have other numbers. */
    SteppedCrowd(SteppedHost host, Workload workload, int firstBot) {
        this.host = host;
        players = workload.starts().length;
        driver = new SteppedDriver(
                host.dialer(false),
                workload.field(),
                workload.starts(),
                bot -> new TerraceBotProtocol(bot.withNumber(firstBot + bot.number())));
        for (int ticks = 0; !driver.areAllPlaying(); ticks++) {
            if (ticks == MAX_JOINING_TICKS) {
                throw new TerraceException("not all bots got in");
            }
            rest(1);
        }
    }

    SteppedDriver driver() {
        return driver;
    }

    /** Lets the bots walk, and adds one sample of each measure. Only the server's ticks are timed. */
    void walk(int ticks, Measurements measurements) {
        Samples tickMs = new Samples();
        double cpuMs = 0;
        long allocatedBytes = 0;
        long bytesBefore = driver.bytes();
        for (int i = 0; i < ticks; i++) {
            driver.step();
            cpuMs -= ProcessMeters.threadCpuMs();
            allocatedBytes -= ProcessMeters.threadAllocatedBytes();
            long startNanos = System.nanoTime();
            host.tick();
            tickMs.add(ProcessMeters.toMs(System.nanoTime() - startNanos));
            allocatedBytes += ProcessMeters.threadAllocatedBytes();
            cpuMs += ProcessMeters.threadCpuMs();
            driver.read();
        }
        measurements.add("tick_thread_cpu_ms", cpuMs / ticks);
        measurements.add("tick_thread_allocated_kb", (double) allocatedBytes / ticks / 1000);
        measurements.add("tick_p50_ms", tickMs.median());
        measurements.add("tick_p99_ms", tickMs.quantile(0.99));
        measurements.add(
                "bytes_per_client_s",
                (double) (driver.bytes() - bytesBefore) * GameWorld.TICKS_PER_SECOND / ticks / players);
        measurements.add("others_in_view", driver.meanInView());
    }

    /** Stops the bots, and throws unless each then knows of all the players that it must see, at their true positions, and of the terrain in its sight. */
    void checkViews() {
        rest(SETTLING_TICKS);
        long wrong = driver.wrongPositions();
        if (wrong > 0) {
            throw new TerraceException(wrong + " players are missing from a bot's view, or misplaced in it");
        }
        long missing = driver.missingTiles();
        if (missing > 0) {
            throw new TerraceException(missing + " cells in a bot's sight were never sent to it");
        }
    }

    @Override
    public void close() {
        host.close();
    }

    private void rest(int ticks) {
        for (int i = 0; i < ticks; i++) {
            host.tick();
            driver.read();
        }
    }
}
