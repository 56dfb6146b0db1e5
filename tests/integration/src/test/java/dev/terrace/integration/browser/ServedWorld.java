package dev.terrace.integration.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.cli.internal.Main;
import dev.terrace.games.StockGame;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;

/** A world from a template, served on loopback, with the chat commands of {@code staging.lua} beside its own scripts. */
final class ServedWorld implements AutoCloseable {
    private final Path folder;
    private LiveServer server;
    private String address = "ws://127.0.0.1:0";

    /** {@code settings} are lines for its {@code world.toml}. */
    ServedWorld(Path folder, String template, String... settings) throws IOException {
        this.folder = folder;
        CommandLine terrace = Main.commandLine("new").setOut(new PrintWriter(Writer.nullWriter()));
        assertThat(terrace.execute("new", folder.toString(), "--template", template))
                .isZero();
        Files.write(folder.resolve("world.toml"), List.of(settings));
        try (InputStream script = ServedWorld.class.getResourceAsStream("staging.lua")) {
            Files.copy(script, folder.resolve("scripts/staging.lua"));
        }
        start();
    }

    /** Starts a server, on the port that the last one had. */
    void start() {
        server = new LiveServer(new WorldFolder(folder), StockGame.of(folder));
        address = server.listen(loopback(URI.create(address).getPort()));
    }

    /** Opens a second port, and returns its number. */
    int listenWith(ServerCertificate certificate) {
        return URI.create(server.listen(loopback(0), certificate)).getPort();
    }

    String address() {
        return address;
    }

    String link() {
        return server.linkTo(address);
    }

    @Override
    public void close() {
        server.close();
    }

    private static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }
}
