package dev.terrace.integration;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.connection.ConnectionTable;
import dev.terrace.server.internal.connection.PortSetup;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.space.Direction;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Browsers that ask for the page and do not read it, beside a player on the same port. */
@Timeout(60)
class SlowPageReadersTest {
    private static final int READERS = 12;

    /** More than the kernel buffers for a socket. */
    private static final int FILE_BYTES = 8 << 20;

    @TempDir
    Path folder;

    private final List<Socket> readers = new ArrayList<>();

    @AfterEach
    void closeReaders() throws IOException {
        for (Socket reader : readers) {
            reader.close();
        }
    }

    @Test
    void theyHoldUpNeitherTheTickNorAPlayerNorEachOther() throws IOException {
        try (LiveServer server =
                        new LiveServer(Fields.folder(folder.resolve("world"), Fields.map("main", 1, 1)), Game.NONE);
                URLClassLoader page = largePage();
                WebSocketEndpoint endpoint = listen(server, page)) {
            int port = URI.create(endpoint.address()).getPort();
            String version = new String(bodyOf(request(port, "/version")), US_ASCII);
            for (int i = 0; i < READERS; i++) {
                Socket reader = request(port, "/files/" + version + "/game.js");
                assertThat(reader.getInputStream().readNBytes(12))
                        .asString(US_ASCII)
                        .isEqualTo("HTTP/1.1 200");
            }

            try (RawClient player = new RawClient(endpoint.address())) {
                assertThat(player.logIn("ann", "")).isEqualTo("welcome");
                for (int sequence = 1; sequence <= 3; sequence++) {
                    step(player, sequence);
                }
            }

            assertThat(bodyOf(readers.get(READERS)).length).isEqualTo(FILE_BYTES);
        }
    }

    /** Returns once a tick has answered the step. */
    private static void step(RawClient player, int sequence) throws IOException {
        Wire.Command.Builder step = Wire.Command.newBuilder()
                .setSequence(sequence)
                .setStep(Wire.Step.newBuilder().setDirection(Direction.E.code()));
        player.send(
                RawClient.BINARY,
                Wire.ClientMessage.newBuilder().addCommands(step).build().toByteArray());
        player.await(message -> message.getDoneSequence() == sequence);
    }

    private Socket request(int port, String path) throws IOException {
        Socket reader = new Socket();
        readers.add(reader);
        reader.setReceiveBufferSize(64 << 10);
        reader.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        reader.getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1:" + port + "\r\nConnection: close\r\n\r\n")
                        .getBytes(US_ASCII));
        return reader;
    }

    private static byte[] bodyOf(Socket reader) throws IOException {
        byte[] answer = reader.getInputStream().readAllBytes();
        return Arrays.copyOfRange(answer, new String(answer, US_ASCII).indexOf("\r\n\r\n") + 4, answer.length);
    }

    private URLClassLoader largePage() throws IOException {
        Path jar = folder.resolve("page.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("META-INF/terrace/page/"));
            zip.putNextEntry(new ZipEntry("META-INF/terrace/page/index.html"));
            zip.putNextEntry(new ZipEntry("META-INF/terrace/page/game.js"));
            zip.write(new byte[FILE_BYTES]);
        }
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
    }

    private static WebSocketEndpoint listen(LiveServer live, ClassLoader page) {
        WorldSettings settings = WorldSettings.DEFAULT;
        Server server = live.call(running -> running).join();
        return new WebSocketEndpoint(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                null,
                new PortSetup(settings, false, Set::of, page, new ConnectionTable(settings, 1 << 20), () -> 0),
                live.counters().failures(),
                server::accept);
    }
}
