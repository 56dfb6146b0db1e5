package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.bench.internal.crowd.protocol.ColyseusBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.MinestomBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.TerraceBotProtocol;
import dev.terrace.bench.internal.crowd.protocol.WebSocketBotProtocol;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.host.TerraceHost;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A server to measure: how to start its host process, and the protocol that its bots speak. */
enum Engine {
    TERRACE {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            WorldFolder world = new WorldFolder(Files.createTempDirectory(scratch, "world"));
            CrowdWorld.write(workload, world);
            return ChildProcess.java(List.of(), TerraceHost.class, world.path());
        }

        @Override
        BotProtocol protocol(BotContext context) {
            return new WebSocketBotProtocol(context, TerraceBotProtocol::new);
        }
    },
    MINESTOM {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            return ChildProcess.peer(subject(), workload.writeStarts(scratch));
        }

        @Override
        BotProtocol protocol(BotContext context) {
            return new MinestomBotProtocol(context);
        }
    },
    COLYSEUS {
        @Override
        List<String> host(Workload workload, Path scratch) throws IOException {
            return ChildProcess.peer(subject(), workload.writeStarts(scratch));
        }

        @Override
        BotProtocol protocol(BotContext context) {
            return new ColyseusBotProtocol(context);
        }
    };

    /** The command of a process that answers as {@link TerraceHost} does. */
    abstract List<String> host(Workload workload, Path scratch) throws IOException;

    abstract BotProtocol protocol(BotContext context);

    String subject() {
        return name().toLowerCase(Locale.ROOT);
    }
}
