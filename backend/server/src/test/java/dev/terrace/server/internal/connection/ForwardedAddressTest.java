package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.AddressRange;
import dev.terrace.world.TerraceException;
import io.netty.util.NetUtil;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForwardedAddressTest {
    private final RequestPolicy policy = new RequestPolicy(new AccessSettings(
            true,
            false,
            1,
            List.of(),
            Stream.of("127.0.0.1", "10.8.0.0/14", "fd00::/8")
                    .map(text -> AddressRange.parse("trusted_proxies", text))
                    .toList()));

    /** A semicolon parts one header from the next. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            127.0.0.1   | 192.0.2.1                        | 192.0.2.1
            127.0.0.2   | 192.0.2.1                        | 127.0.0.2
            10.12.0.0   | 192.0.2.1                        | 10.12.0.0
            10.11.255.1 | 192.0.2.9, 192.0.2.1             | 192.0.2.1
            10.8.0.1    | 192.0.2.9, 192.0.2.1, fd00::1    | 192.0.2.1
            10.8.0.1    | 127.0.0.1; 192.0.2.1; 10.8.0.2   | 192.0.2.1
            fd12::1     | 192.0.2.1:4711                   | 192.0.2.1
            127.0.0.1   | [2001:db8::1]:4711               | 2001:db8::1
            127.0.0.1   | 2001:db8::1                      | 2001:db8::1
            127.0.0.1   | ::ffff:192.0.2.1                 | 192.0.2.1
            127.0.0.1   | 192.0.2.9, unknown, 10.8.0.2     | 10.8.0.2
            127.0.0.1   | localhost                        | 127.0.0.1
            127.0.0.1   | ''                               | 127.0.0.1
            """)
    void theClientIsTheLastHopThatIsNoTrustedProxy(String farEnd, String headers, String client) {
        assertThat(policy.clientBehind(
                        NetUtil.createInetAddressFromIpAddressString(farEnd), List.of(headers.split(";", -1))))
                .isEqualTo(NetUtil.createInetAddressFromIpAddressString(client));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "localhost", "10.0.0", "10.0.0.256", "10.0.0.0/33", "::1/129", ":::", "0.0.0.0/0", "::/0"})
    void aProxyIsAnAddressOrARangeThatLeavesSomeoneOut(String text) {
        assertThatThrownBy(() -> AddressRange.parse("trusted_proxies", text))
                .isInstanceOf(TerraceException.class)
                .hasMessageStartingWith("trusted_proxies has ");
    }
}
