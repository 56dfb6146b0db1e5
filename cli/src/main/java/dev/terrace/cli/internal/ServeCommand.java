package dev.terrace.cli.internal;

import dev.terrace.examples.StockGame;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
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

    @Override
    public Integer call() throws InterruptedException {
        try (SourceWatch watch =
                watched == null ? null : watched.importInto(new WorldFolder(world), spec.commandLine())) {
            if (watch != null) {
                watch.start();
            }
            return serve();
        }
    }

    private int serve() throws InterruptedException {
        try (LiveServer server = new LiveServer(new WorldFolder(world), StockGame.of(world))) {
            String url = server.listen(address);

            spec.commandLine().getOut().println("listening on " + url);
            server.runUntilStopped();
        }
        return CommandLine.ExitCode.OK;
    }

    static final class Watched extends ImportOptions {
        @Option(
                names = "--watch",
                required = true,
                paramLabel = "SOURCE",
                description = "Import a source now, and again whenever one of its files is saved.")
        Path source;

        SourceWatch importInto(WorldFolder world, CommandLine command) {
            return new SourceWatch(importerOf(source), world, command.getOut(), command.getErr());
        }
    }

    static final class HostAndPort implements CommandLine.ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            try {
                URI uri = new URI("ws://" + text);
                return new InetSocketAddress(uri.getHost(), uri.getPort());
            } catch (URISyntaxException | IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(
                        "'" + text + "' is not a host and a port, such as 127.0.0.1:7777");
            }
        }
    }
}
