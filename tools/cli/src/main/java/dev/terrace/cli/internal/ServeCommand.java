package dev.terrace.cli.internal;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.games.StockGame;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Service;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run a world for players, until Ctrl+C.")
final class ServeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ListenOptions port;

    @ArgGroup(exclusive = false, heading = "To follow a map while it is edited:%n")
    @Nullable
    Watched watched;

    @Option(
            names = "--metrics",
            paramLabel = "HOST:PORT",
            arity = "0..1",
            fallbackValue = "127.0.0.1:9777",
            converter = ListenOptions.HostAndPort.class,
            description = "Serve /metrics and /health over HTTP (default: ${FALLBACK-VALUE}).")
    @Nullable
    InetSocketAddress metricsAddress;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Record every tick's inputs in a new file, for replay.")
    @Nullable
    Path recording;

    @Option(names = "--cluster", paramLabel = "FILE", description = "Be one node of a cluster, as this file says.")
    @Nullable
    Path clusterFile;

    @Override
    public Integer call() throws InterruptedException, IOException {
        if (clusterFile != null && (watched != null || recording != null)) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "--watch and --record do not go with --cluster");
        }
        try (SourceWatch watch =
                watched == null ? null : watched.importInto(new WorldFolder(world), spec.commandLine())) {
            if (watch != null) {
                watch.start();
            }
            return serve();
        }
    }

    private int serve() throws InterruptedException, IOException {
        Service server = open();
        boolean started = false;
        try (server;
                MetricsEndpoint metrics = metricsAddress == null ? null : new MetricsEndpoint(metricsAddress, server)) {
            String url = port.open(server);
            started = true;
            if (metrics != null) {
                spec.commandLine().getOut().println("metrics on " + metrics.address() + "/metrics");
            }

            ListenOptions.announce(server, url, spec.commandLine().getOut());
            server.runUntilStopped();
        } finally {
            if (!started && recording != null) {
                // The recording is empty, and its file would make the next start fail.
                Files.deleteIfExists(recording);
            }
        }
        return CommandLine.ExitCode.OK;
    }

    private Service open() {
        WorldFolder folder = new WorldFolder(world);
        return clusterFile == null
                ? new LiveServer(folder, StockGame.of(world), recording)
                : new ClusterNode(folder, ClusterFile.read(clusterFile), () -> StockGame.of(world));
    }

    static final class Watched extends ImportOptions {
        @Option(
                names = "--watch",
                required = true,
                paramLabel = "SOURCE",
                description = "Import a source now, and again whenever one of its files is saved.")
        Path source;

        SourceWatch importInto(WorldFolder world, CommandLine command) {
            return new SourceWatch(importOf(source, command), world, replace, command.getOut(), command.getErr());
        }
    }
}
