package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.connection.ServerLimits;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a client can make a server hold, over real sockets on loopback. */
@Timeout(60)
class ConnectionMemoryTest {
    private static final String HELLO_TOO_LARGE = "a message before the login may have at most 16384 bytes";

    private LiveServer server;
    private String address;
    private RawClient client;

    @BeforeEach
    void connect(@TempDir Path folder) throws IOException {
        server = new LiveServer(Fields.folder(folder, Fields.map("main", 1, 1)), Game.NONE);
        address = server.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        client = new RawClient(address);
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
        server.close();
    }

    @Test
    void anUnfinishedFrameIsRefusedAsSoonAsItOutgrowsAHello() throws IOException {
        client.write(RawClient.frame(RawClient.BINARY, 1 << 20, new byte[Protocol.MAX_HELLO_BYTES + 100]));

        assertThat(client.goodbye()).isEqualTo(HELLO_TOO_LARGE);
    }

    @Test
    void soAreFragments() throws IOException {
        client.send(RawClient.FIRST_FRAGMENT, new byte[Protocol.MAX_HELLO_BYTES]);
        client.send(RawClient.FRAGMENT, new byte[100]);

        assertThat(client.goodbye()).isEqualTo(HELLO_TOO_LARGE);
    }

    @Test
    void aShortMessageThatSwellsIsRefusedBeforeTheLogin() throws IOException {
        client.send(RawClient.BINARY, emptyEdits(4000));

        assertThat(client.goodbye()).isEqualTo("the client sent too much at once");
    }

    @Test
    void aHelloMayComeInFragmentsWithPingsBetween() throws IOException {
        byte[] hello = RawClient.hello("a", "");
        client.send(RawClient.FIRST_FRAGMENT, Arrays.copyOf(hello, 3));
        client.send(RawClient.PING, new byte[] {7});
        assertThat(client.next(RawClient.PONG)).containsExactly(7);
        client.send(RawClient.LAST_FRAGMENT, Arrays.copyOfRange(hello, 3, hello.length));

        assertThat(client.await(message -> true).hasWelcome()).isTrue();
    }

    @Test
    void theLongestPasswordFitsAHello() throws IOException {
        assertThat(client.logIn("a", "€".repeat(Protocol.MAX_PASSWORD_CHARS))).contains("password");
    }

    @Test
    void aPlayersMessageIsBoundedByItsParsedSize() throws IOException {
        assertThat(client.logIn("a", "")).isEqualTo("welcome");

        client.send(RawClient.BINARY, emptyEdits(100_000));

        assertThat(client.goodbye()).isEqualTo("the client sent too much at once");
    }

    @Test
    void aPlayersUnfinishedFrameIsBounded() throws IOException {
        assertThat(client.logIn("a", "")).isEqualTo("welcome");

        client.write(RawClient.frame(RawClient.BINARY, 1 << 20, new byte[ServerLimits.MAX_PLAYER_MESSAGE_BYTES + 100]));

        assertThat(client.goodbye()).isEqualTo("a message from a player may have at most 262144 bytes");
    }

    @Test
    void aFloodOfPingsEndsTheConnection() throws IOException {
        assertThat(client.logIn("a", "")).isEqualTo("welcome");
        byte[] ping = RawClient.frame(RawClient.PING, 0, new byte[0]);
        byte[] pings = ByteString.copyFrom(Collections.nCopies(10_000, ByteString.copyFrom(ping)))
                .toByteArray();

        assertThatThrownBy(() -> {
                    for (int i = 0; i < 100; i++) {
                        client.write(pings);
                    }
                    client.goodbye();
                })
                .isInstanceOfAny(SocketException.class, EOFException.class);
    }

    @Test
    void aRequestHasOnlySoManyHeaders() {
        String[] headers =
                Collections.nCopies(ServerLimits.MAX_REQUEST_LINES, "a:").toArray(String[]::new);

        assertThatThrownBy(() -> new RawClient(address, headers)).isInstanceOf(IOException.class);
    }

    private static byte[] emptyEdits(int count) {
        return Wire.ClientMessage.newBuilder()
                .addAllEdits(Collections.nCopies(count, Wire.Edit.getDefaultInstance()))
                .build()
                .toByteArray();
    }
}
