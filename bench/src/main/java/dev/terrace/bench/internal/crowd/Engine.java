package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.protocol.ColyseusBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.MinestomBotProtocol;
import dev.terrace.bench.internal.harness.ChildProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The engines that are compared. */
enum Engine {
    TERRACE,
    MINESTOM,
    COLYSEUS;

    CrowdHost host(Workload workload, Path scratch) throws IOException {
        return switch (this) {
            case TERRACE -> CrowdHost.terrace(workload, scratch);
            case MINESTOM -> new CrowdHost(peer(workload, scratch), MinestomBotProtocol::new);
            case COLYSEUS -> new CrowdHost(peer(workload, scratch), ColyseusBotProtocol::new);
        };
    }

    String subject() {
        return name().toLowerCase(Locale.ROOT);
    }

    private List<String> peer(Workload workload, Path scratch) throws IOException {
        return ChildProcess.peer(subject(), workload.writeStarts(scratch));
    }
}
