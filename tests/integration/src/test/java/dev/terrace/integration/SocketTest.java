package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.bots.internal.Bots;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.world.TerraceException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Over real WebSockets on loopback, with the server on its own threads. */
@Timeout(60)
class SocketTest {
    private final WebSockets sockets = new WebSockets();
    private LiveServer server;
    private String address;

    @BeforeEach
    void serve(@TempDir Path folder) {
        server = new LiveServer(Fields.folder(folder, Fields.map("main", 2, 1)), Game.NONE);
        address = server.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    @AfterEach
    void stop() {
        server.close();
        sockets.close();
    }

    @Test
    void twoCrowdsOfBotsShareAServer() {
        Bots.Setup setup = new Bots.Setup(5, "bot", true, new MemoryCache(0), new MemoryKeyStore());
        try (Bots first = new Bots(sockets.dialer(address), setup);
                Bots second = new Bots(sockets.dialer(address), setup)) {
            first.awaitArrival();
            second.awaitArrival();

            assertThat(List.of(first.report(), second.report())).allSatisfy(report -> {
                assertThat(report.errors()).isEmpty();
                assertThat(report.connected()).isEqualTo(5);
                assertThat(report.chunksDownloaded()).isPositive();
            });
            assertThat(server.call(running -> running.players().all().size()).join())
                    .isEqualTo(10);
        }
    }

    @Test
    void anotherVersionGetsAPlainMessage() throws InterruptedException {
        assertThat(goodbyeFor(2, "a"))
                .isEqualTo("the server speaks protocol version 1 and the client version 2; update the older one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " a", "a\nb", "[red]", "abcdefghijklmnopqrstuvwxyz0123456"})
    void aBadNameIsTurnedAway(String name) throws InterruptedException {
        assertThat(goodbyeFor(Protocol.VERSION, name)).startsWith("a name has 1 to 32 letters");
    }

    @Test
    void anOversizedMessageClosesTheLink() throws InterruptedException {
        BlockingQueue<Wire.ServerMessage> answers = new LinkedBlockingQueue<>();
        dial(answers).send(new byte[Protocol.MAX_CLIENT_MESSAGE_BYTES + 1]);

        assertThat(answers.take().hasGoodbye()).isTrue();
    }

    @Test
    void aStoppingServerSaysGoodbye() throws InterruptedException {
        BlockingQueue<Wire.ServerMessage> answers = new LinkedBlockingQueue<>();
        dial(answers).send(hello(Protocol.VERSION, "a"));
        assertThat(answers.take().hasWelcome()).isTrue();
        server.close();

        assertThat(firstGoodbye(answers)).isEqualTo("the server is stopping");
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        InetSocketAddress taken = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(address).getPort());

        assertThatThrownBy(() -> server.listen(taken))
                .isInstanceOf(TerraceException.class)
                .hasMessageContaining(":" + taken.getPort());
    }

    private String goodbyeFor(int version, String name) throws InterruptedException {
        BlockingQueue<Wire.ServerMessage> answers = new LinkedBlockingQueue<>();
        dial(answers).send(hello(version, name));
        return firstGoodbye(answers);
    }

    private static String firstGoodbye(BlockingQueue<Wire.ServerMessage> answers) throws InterruptedException {
        Wire.ServerMessage next = answers.take();
        return next.hasGoodbye() ? next.getGoodbye().getReason() : firstGoodbye(answers);
    }

    private static byte[] hello(int version, String name) {
        return Wire.ClientMessage.newBuilder()
                .setHello(Wire.Hello.newBuilder().setVersion(version).setName(name))
                .build()
                .toByteArray();
    }

    private Link dial(BlockingQueue<Wire.ServerMessage> answers) {
        return sockets.dialer(address).dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                answers.add(MessageParser.fromServer(message));
            }

            @Override
            public void onClosed(String reason) {
                answers.add(Wire.ServerMessage.newBuilder()
                        .setGoodbye(Wire.Goodbye.newBuilder().setReason(reason))
                        .build());
            }
        });
    }
}
