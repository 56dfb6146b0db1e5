package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.host.SteppedHost;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A stepped server with the same crowd on each of its maps. The store's work is timed apart from the tick's, since a
 * live server leaves it to other threads.
 */
final class TimedCrowds implements AutoCloseable {
    /**
     * The means of some ticks.
     *
     * @param cpuMs of the tick thread and its helpers
     * @param bytes what all bots have been sent since they connected
     */
    record TickCost(double wallMs, double cpuMs, double storeMs, long bytes) {}

    private final SteppedHost host;
    private final List<SteppedCrowd> crowds = new ArrayList<>();
    private long storeNanos;
    private double storeCpuMs;

    TimedCrowds(Path folder, Workload workload, int maps, TickThreads threads) throws IOException {
        WorldFolder world = new WorldFolder(folder);
        CrowdWorld.write(workload, maps, world);
        host = new SteppedHost(world, this::useStore, threads);
        for (int map = 0; map < maps; map++) {
            crowds.add(new SteppedCrowd(host, workload, map * workload.starts().length));
        }
    }

    TickCost walk(int ticks) {
        storeNanos = 0;
        storeCpuMs = 0;
        long wallNanos = 0;
        double cpuMs = -ProcessMeters.otherThreadsCpuMs();
        for (int i = 0; i < ticks; i++) {
            crowds.forEach(crowd -> crowd.driver().step());
            cpuMs -= ProcessMeters.threadCpuMs();
            wallNanos -= System.nanoTime();
            host.tick();
            wallNanos += System.nanoTime();
            cpuMs += ProcessMeters.threadCpuMs();
            crowds.forEach(crowd -> crowd.driver().read());
        }
        cpuMs += ProcessMeters.otherThreadsCpuMs();
        return new TickCost(
                ProcessMeters.toMs(wallNanos - storeNanos) / ticks,
                (cpuMs - storeCpuMs) / ticks,
                ProcessMeters.toMs(storeNanos) / ticks,
                crowds.stream().mapToLong(crowd -> crowd.driver().bytes()).sum());
    }

    void checkViews() {
        crowds.forEach(SteppedCrowd::checkViews);
    }

    @Override
    public void close() {
        host.close();
    }

    private void useStore(Runnable work) {
        storeCpuMs -= ProcessMeters.threadCpuMs();
        storeNanos -= System.nanoTime();
        work.run();
        storeNanos += System.nanoTime();
        storeCpuMs += ProcessMeters.threadCpuMs();
    }
}
