package dev.terrace.cli.internal;

import dev.terrace.cluster.internal.node.ClusterFile;
import dev.terrace.cluster.internal.node.ClusterNode;
import dev.terrace.games.StockGame;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Service;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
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

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            defaultValue = "127.0.0.1:7777",
            converter = HostAndPort.class,
            description = "Where to listen; port 0 picks a free one (default: ${DEFAULT-VALUE}).")
    InetSocketAddress address;

    @ArgGroup(exclusive = false, heading = "To follow a map while it is edited:%n")
    @Nullable
    Watched watched;

    @ArgGroup(heading = "To listen beyond loopback, one of:%n")
    @Nullable
    Protection protection;

    @Option(
            names = "--metrics",
            paramLabel = "HOST:PORT",
            arity = "0..1",
            fallbackValue = "127.0.0.1:9777",
            converter = HostAndPort.class,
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
            String url = listen(server);
            started = true;
            if (metrics != null) {
                spec.commandLine().getOut().println("metrics on " + metrics.address() + "/metrics");
            }

            spec.commandLine().getOut().println("listening on " + url);
            String link = server.linkTo(url);
            if (link != null) {
                spec.commandLine().getOut().println("play in a browser at " + link);
            }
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

    private String listen(Service server) {
        if (protection != null) {
            Certificate tls = protection.tls;
            return tls == null ? server.listenInPlaintext(address) : server.listen(address, tls.chain, tls.key);
        }
        if (Addresses.isBeyondLoopback(address)) {
            throw new TerraceException(
                    address.getHostString()
                            + " is beyond loopback, where passwords need TLS; give --tls-cert and --tls-key, or --allow-plaintext");
        }
        return server.listen(address);
    }

    static final class Watched extends ImportOptions {
        @Option(
                names = "--watch",
                required = true,
                paramLabel = "SOURCE",
                description = "Import a source now, and again whenever one of its files is saved.")
        Path source;

        SourceWatch importInto(WorldFolder world, CommandLine command) {
            return new SourceWatch(importerOf(source), world, replace, command.getOut(), command.getErr());
        }
    }

    static final class Protection {
        @ArgGroup(exclusive = false)
        @Nullable
        Certificate tls;

        @Option(
                names = "--allow-plaintext",
                description = "Do without TLS, although anyone on the way can then read passwords.")
        boolean plaintext;
    }

    static final class Certificate {
        @Option(
                names = "--tls-cert",
                required = true,
                paramLabel = "PEM",
                description = "The certificate, with its chain.")
        Path chain;

        @Option(names = "--tls-key", required = true, paramLabel = "PEM", description = "Its unencrypted PKCS #8 key.")
        Path key;
    }

    static final class HostAndPort implements CommandLine.ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            InetSocketAddress address = Addresses.hostAndPort(text);
            if (address == null) {
                throw new CommandLine.TypeConversionException(
                        "'" + text + "' is not a host and a port, such as 127.0.0.1:7777");
            }
            return address;
        }
    }
}
