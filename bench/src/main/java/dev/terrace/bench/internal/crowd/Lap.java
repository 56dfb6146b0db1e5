package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.LoadCounts;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.protocol.internal.Protocol;

/** What the server and the bots measured over the same stretch of time. */
record Lap(int players, double serverCpuMs, double driverCpuMs, Samples tickMs, LoadCounts counts) {
    static final String BYTES = "bytes_per_client_s";

    /** The server's CPU for each 50 ms, whether or not it kept up with its ticks, since the bots step by the clock. */
    double cpuMsPerTick() {
        return perTick(serverCpuMs);
    }

    double ticksPerSecond() {
        return tickMs.count() / counts.seconds();
    }

    double stepsPerClientSecond() {
        return perClientSecond(counts.steps());
    }

    void addTo(Measurements measurements) {
        measurements.add("cpu_ms_per_tick", cpuMsPerTick());
        measurements.add(BYTES, perClientSecond(counts.bytes()));
        measurements.add("ticks_per_s", ticksPerSecond());
        if (counts.moves() > 0) {
            measurements.add("move_delay_p50_ms", counts.delayMs(0.5));
            measurements.add("move_delay_p99_ms", counts.delayMs(0.99));
        }
        measurements.add("steps_sent_per_client_s", stepsPerClientSecond());
        measurements.add("moves_seen_per_client_s", perClientSecond(counts.moves()));
        measurements.add("driver_cpu_ms_per_tick", perTick(driverCpuMs));
    }

    private double perTick(double total) {
        return total / (counts.seconds() * 1000 / Protocol.TICK_MS);
    }

    private double perClientSecond(long total) {
        return (double) total / players / counts.seconds();
    }
}
