package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.bench.internal.crowd.protocol.BotTls;
import dev.terrace.bench.internal.crowd.protocol.FloorBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.TerraceBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.WebSocketBotProtocol;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.host.ServeOptions;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.tls.SelfSigned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.Function;

/**
 * A server to measure.
 *
 * @param command starts a process that answers as {@link TerraceHost} does
 * @param protocols makes what each of its bots speaks
 */
record CrowdHost(List<String> command, Function<BotContext, BotProtocol> protocols) {
    static CrowdHost terrace(List<String> command) {
        return new CrowdHost(command, bot -> new WebSocketBotProtocol(bot, TerraceBotProtocol::new));
    }

    static CrowdHost terrace(Workload workload, Path scratch) throws IOException {
        return terrace(ChildProcess.java(ServeOptions.onThisMachine(), TerraceHost.class, newWorld(workload, scratch)));
    }

    static CrowdHost terraceOverTls(Workload workload, Path scratch)
            throws IOException, InterruptedException, GeneralSecurityException {
        Path folder = Files.createTempDirectory(scratch, "tls");
        Path certificate = folder.resolve("certificate.pem");
        Path key = folder.resolve("key.pem");
        SelfSigned.write(certificate, key);
        CrowdHost plain = terrace(ChildProcess.java(
                ServeOptions.onThisMachine(), TerraceHost.class, newWorld(workload, scratch), certificate, key));
        BotTls tls = new BotTls(certificate);
        return new CrowdHost(plain.command(), bot -> tls.secure(bot, plain.protocols()));
    }

    /** The least program that makes a server's reads and writes. */
    static CrowdHost floor(int players, int messageBytes) {
        return new CrowdHost(
                ChildProcess.peer("floor", players, messageBytes), bot -> new FloorBotProtocol(bot, messageBytes));
    }

    private static Path newWorld(Workload workload, Path scratch) throws IOException {
        WorldFolder world = new WorldFolder(Files.createTempDirectory(scratch, "world"));
        CrowdWorld.write(workload, world);
        return world.path();
    }
}
