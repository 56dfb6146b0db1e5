package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.Tally;
import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.protocol.internal.Protocol;

/** What the server and the bots measured over the same stretch of time. */
record Lap(int players, double serverCpuMs, double driverCpuMs, Samples tickMs, Tally tally) {
    /** Counted in ticks of 50 ms, whether or not the server kept up: the bots' steps come by the clock. */
    double cpuMsPerTick() {
        return perTick(serverCpuMs);
    }

    double ticksPerSecond() {
        return tickMs.count() / tally.seconds();
    }

    double stepsPerClientSecond() {
        return perClientSecond(tally.steps());
    }

    void addTo(Figures figures) {
        figures.add("cpu_ms_per_tick", cpuMsPerTick());
        figures.add("bytes_per_client_s", perClientSecond(tally.bytes()));
        figures.add("ticks_per_s", ticksPerSecond());
        figures.add("move_delay_p50_ms", tally.delayMs(0.5));
        figures.add("move_delay_p99_ms", tally.delayMs(0.99));
        figures.add("steps_sent_per_client_s", stepsPerClientSecond());
        figures.add("moves_seen_per_client_s", perClientSecond(tally.moves()));
        figures.add("driver_cpu_ms_per_tick", perTick(driverCpuMs));
    }

    private double perTick(double total) {
        return total / (tally.seconds() * 1000 / Protocol.TICK_MS);
    }

    private double perClientSecond(long total) {
        return (double) total / players / tally.seconds();
    }
}
