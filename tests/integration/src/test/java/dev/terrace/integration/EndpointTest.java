package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.bots.internal.Bots;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.Inbox;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.tls.SelfSigned;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** TLS and origins, against a server on loopback. The JDK's WebSocket client stands in for a browser. */
@Timeout(60)
class EndpointTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @TempDir
    Path folder;

    private LiveServer server;

    @BeforeEach
    void serve() throws IOException {
        WorldFolder world = Fields.folder(folder.resolve("world"), Fields.map("main", 1, 1));
        Files.writeString(world.path().resolve("world.toml"), "allowed_origins = [\"https://game.example/\"]");
        server = new LiveServer(world, Game.NONE);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aClientPlaysOverTlsOnlyWithACertificateThatItTrustsForThatAddress() throws Exception {
        SelfSigned.write(folder.resolve("cert.pem"), folder.resolve("key.pem"));
        String address = server.listen(LOOPBACK, folder.resolve("cert.pem"), folder.resolve("key.pem"));
        assertThat(address).startsWith("wss://127.0.0.1:");
        Bots.Setup one = new Bots.Setup(1, "bot", false, new MemoryCache(0), new MemoryKeyStore());
        try (WebSockets trusting = new WebSockets(folder.resolve("cert.pem"));
                WebSockets usual = new WebSockets();
                Bots bots = new Bots(trusting.dialer(address), one)) {
            bots.awaitArrival();
            assertThat(bots.report().chunksDownloaded()).isPositive();

            assertThatThrownBy(() -> new Bots(usual.dialer(address), one))
                    .hasMessageContaining("certificate is not trusted");
            assertThatThrownBy(() -> new Bots(trusting.dialer(address.replace("127.0.0.1", "localhost")), one))
                    .hasMessageContaining("certificate is not trusted");
        }
        assertThatThrownBy(() -> server.listen(LOOPBACK, folder.resolve("key.pem"), folder.resolve("cert.pem")))
                .hasMessageContaining("are not a PEM certificate");
    }

    @Test
    void aHostMayHaveAnUnderscoreAndItsCertificateMustStillNameIt() throws Exception {
        Path certificate = folder.resolve("cert.pem");
        SelfSigned.write(certificate, folder.resolve("key.pem"), "-ext", "san=dns:*.game.example");
        String secure = server.listen(LOOPBACK, certificate, folder.resolve("key.pem"));
        String plain = server.listen(LOOPBACK);
        WebSockets.Resolver toLoopback = host -> InetAddress.getLoopbackAddress();

        try (WebSockets trusting = new WebSockets(certificate, toLoopback);
                WebSockets usual = new WebSockets(null, toLoopback)) {
            for (String address : List.of(secure, plain)) {
                Link.Dialer dialer = trusting.dialer(address.replace("127.0.0.1", "node_1.game.example"));
                try (Bots bots =
                        new Bots(dialer, new Bots.Setup(1, "bot", false, new MemoryCache(0), new MemoryKeyStore()))) {
                    bots.awaitArrival();
                    assertThat(bots.report().connected()).isOne();
                }
            }
            for (Link.Dialer refused : List.of(
                    trusting.dialer(secure.replace("127.0.0.1", "node_1.other.example")),
                    trusting.dialer(secure.replace("127.0.0.1", "a.node_1.game.example")),
                    usual.dialer(secure.replace("127.0.0.1", "node_1.game.example")))) {
                assertThatThrownBy(() -> refused.dial(new Inbox())).hasMessageContaining("certificate is not trusted");
            }
        }
    }

    @Test
    void mistakesWithTlsAreNamed() throws Exception {
        Path certificate = folder.resolve("cert.pem");
        SelfSigned.write(certificate, folder.resolve("key.pem"));
        SelfSigned.write(folder.resolve("old.pem"), folder.resolve("old.key"));
        assertThatThrownBy(() -> server.listen(LOOPBACK, certificate, folder.resolve("old.key")))
                .hasMessageContaining("are not a PEM certificate and its");
        assertThatThrownBy(() -> Tls.checkMutual(certificate, folder.resolve("key.pem"), certificate, "127.0.0.2"))
                .hasMessageContaining("must name 127.0.0.2");

        String secure = server.listen(LOOPBACK, certificate, folder.resolve("key.pem"));
        String plain = server.listen(LOOPBACK);
        try (WebSockets sockets = new WebSockets(certificate)) {
            assertThatThrownBy(
                            () -> sockets.dialer(secure.replace("wss:", "ws:")).dial(new Inbox()))
                    .hasMessageEndingWith("try wss://");
            assertThatThrownBy(
                            () -> sockets.dialer(plain.replace("ws:", "wss:")).dial(new Inbox()))
                    .hasMessageEndingWith("try ws://");
        }
    }

    @Test
    void aWebPageConnectsOnlyIfItIsListed() {
        URI address = URI.create(server.listen(LOOPBACK));
        Function<String, WebSocket> page = origin -> HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(address, new WebSocket.Listener() {})
                .join();

        assertThat(page.apply("https://game.example").isOutputClosed()).isFalse();
        assertThatThrownBy(() -> page.apply("https://other.example"))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void listeningBeyondLoopbackWithoutTlsIsRefusedBeforeAnythingIsOpened() {
        assertThatThrownBy(() -> server.listen(new InetSocketAddress(0))).hasMessageContaining("beyond loopback");
    }
}
