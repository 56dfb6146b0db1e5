package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.protocol.FloorBotProtocol;
import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.map.Fog;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "crowd", description = "The cost of a walking crowd, in which each player has 50 others in range.")
public final class CrowdBenchmark extends BenchmarkCommand {
    enum Subject {
        TERRACE,
        /** The least program that makes Terrace's reads and writes. */
        FLOOR,
        TERRACE_FOG,
        TERRACE_TLS,
        MINESTOM,
        COLYSEUS
    }

    private static final int PILLAR_PERCENT = 10;

    /** The size of the floor's messages in a run that does not measure Terrace's. */
    private static final int USUAL_MESSAGE_BYTES = 27;

    @Option(names = "--players", paramLabel = "N", description = "How many walk.")
    int players = 1_000;

    @Option(
            names = "--engines",
            paramLabel = "NAME",
            split = ",",
            description = "Which to measure: ${COMPLETION-CANDIDATES}.")
    Set<Subject> subjects = EnumSet.allOf(Subject.class);

    @Option(
            names = "--opaque",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Also run Terrace with a tenth of the cells opaque.")
    boolean opaque;

    @Option(
            names = "--fog",
            description = "Of Terrace's level: ${COMPLETION-CANDIDATES}. Actors hide behind walls with any.")
    Fog fog = Fog.OPEN;

    @Option(names = "--runs", paramLabel = "N", description = "How often to start each server anew.")
    int runs = 1;

    @Mixin
    SteadyCrowdRun steadyRun = new SteadyCrowdRun();

    private int messageBytes = USUAL_MESSAGE_BYTES;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        Workload open = Workload.square(players, 0).withFog(fog);
        Workload pillared = Workload.square(players, PILLAR_PERCENT).withFog(fog);
        for (int run = 0; run < runs; run++) {
            // Terrace comes first, as the floor sends messages of the size of its own.
            for (Subject subject : EnumSet.copyOf(subjects)) {
                report.measure(
                        subject.name().toLowerCase(Locale.ROOT),
                        measurements -> measure(subject, open, scratch, measurements));
            }
            if (opaque && subjects.contains(Subject.TERRACE)) {
                report.measure(
                        "terrace_opaque",
                        measurements ->
                                steadyRun.measure(CrowdHost.terrace(pillared, scratch), pillared, measurements));
            }
        }
    }

    private void measure(Subject subject, Workload workload, Path scratch, Measurements measurements)
            throws IOException, InterruptedException, GeneralSecurityException {
        CrowdHost host = switch (subject) {
            case TERRACE -> CrowdHost.terrace(workload, scratch);
            case FLOOR -> CrowdHost.floor(players, messageBytes);
            case TERRACE_FOG -> CrowdHost.terrace(workload.withFog(Fog.SIGHT), scratch);
            case TERRACE_TLS -> CrowdHost.terraceOverTls(workload, scratch);
            case MINESTOM -> Engine.MINESTOM.host(workload, scratch);
            case COLYSEUS -> Engine.COLYSEUS.host(workload, scratch);
        };
        steadyRun.measure(host, workload, measurements);
        if (subject == Subject.TERRACE) {
            double bytesPerTick = measurements.of(Lap.BYTES).median() * Protocol.TICK_MS / 1000;
            messageBytes = Math.max(FloorBotProtocol.LEAST_MESSAGE_BYTES, (int) Math.round(bytesPerTick));
        }
    }
}
