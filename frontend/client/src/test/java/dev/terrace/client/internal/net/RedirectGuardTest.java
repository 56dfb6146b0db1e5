package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.link.Link;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a server may send a client. No name is really looked up, and only the test's own listener could be dialled. */
@Timeout(60)
class RedirectGuardTest {
    private final WebSockets sockets = new WebSockets(null, host -> InetAddress.getLoopbackAddress());
    private final Link.Dialer remote = sockets.dialer("ws://one.example");

    @AfterEach
    void close() {
        sockets.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wss://two.example",
                "ws://localhost:7777",
                "ws://LocalHost.",
                "ws://game.localhost",
                "ws://two.example@127.0.0.2",
                "ws://2130706433:1",
                "ws://0x7f000001",
                "ws://127.1",
                "ws://0177.0.0.1",
                "ws://0",
                "ws://0.0.0.0",
                "ws://[::]",
                "ws://[::1]",
                "ws://[::ffff:127.0.0.1]",
                "ws://[::ffff:7f00:1]",
                "ws://[::127.0.0.1]",
                "ws://169.254.0.1",
                "ws://[fe80::1]",
                "ws://[fe80::1%251]",
                "ws://224.0.0.1"
            })
    void aRemoteServerCannotChangeTlsOrNameWhatOnlyTheClientReaches(String address) {
        assertThatThrownBy(() -> remote.onward(address)).hasMessageContaining("may not send a client on");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ws://two.example:7777/path", "ws://node_2:7777", "ws://10.0.0.2", "ws://[2001:db8::1]:1"})
    void itCanNameAnyOtherServer(String address) {
        assertThat(remote.onward(address)).isNotNull();
    }

    @Test
    void aNameThatResolvesToLoopbackIsNotDialledAsARedirectOrAsAnotherNode() throws IOException {
        try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String disguised = "ws://two.example:" + own.getLocalPort();
            NodeRoutes routes = new NodeRoutes(remote);
            routes.learn(List.of(disguised));

            for (Link.Dialer dialer :
                    List.of(remote.onward(disguised), routes.next().dialer())) {
                assertThatThrownBy(() -> dialer.dial(new Inbox())).hasMessageContaining("may not send a client on");
            }

            own.setSoTimeout(1);
            assertThatThrownBy(own::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, 127.0.0.2, true",
        "127.0.0.1, 192.0.2.1, true",
        "127.0.0.1, 169.254.0.1, false",
        "169.254.0.1, fe80::1, true",
        "169.254.0.1, ::1, false",
        "192.0.2.1, 0.0.0.0, false",
        "192.0.2.1, ::169.254.0.1, false"
    })
    void aResolvedAddressMustBeRoutedOrAsNearAsTheServerThatNamedIt(String server, String named, boolean allowed) {
        assertThat(scopeOf(server).mayLeadTo(scopeOf(named))).isEqualTo(allowed);
    }

    private static AddressScope scopeOf(String address) {
        return AddressScope.of(NetUtil.createInetAddressFromIpAddressString(address));
    }
}
