package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.PageSettings;
import dev.terrace.store.internal.folder.WorldSettings;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginPolicyTest {
    private static final int PORT = 7777;

    private final OriginPolicy policy = new OriginPolicy(
            new WorldSettings(
                    null,
                    1,
                    1,
                    1,
                    32,
                    1,
                    new AccessSettings(true, false, 1, List.of("https://Listed.example/", "app://game"), List.of()),
                    new PageSettings("", URI.create("http://public.example:80/game/"))),
            () -> Set.of("wss://node.example:7001", "ws://127.0.0.1:7002"),
            null,
            "listen.example");

    @ParameterizedTest
    @CsvSource({
        ", rebound.example:7777,",
        "http://127.0.0.1:7777, 127.0.0.1:7777,",
        "http://192.168.1.5:7777, 192.168.1.5:7777,",
        "http://[::1]:7777, [::1]:7777,",
        "http://localhost:7777, localhost:7777,",
        "http://annas-laptop.local:7777, Annas-Laptop.local:7777,",
        "http://laptop:7777, laptop:7777,",
        "http://listen.example:7777, listen.example:7777,",
        "http://public.example, 127.0.0.1:7777,",
        "https://listed.example, 127.0.0.1:7777,",
        "app://game, 127.0.0.1:7777,",
        "https://node.example:7001, other.example:7777,",
        "http://localhost:7002, 127.0.0.1:7777,",
        "https://game.example, game.example,",
        "https://game.example:7777, game.example:7777, X-Forwarded-For=192.0.2.1",
        "http://game.example, game.example, X-Forwarded-Server=game.example"
    })
    void theServersOwnPagesAndListedOnesConnect(String origin, String host, String extra) {
        assertThat(policy.allowsSocket(headers(origin, host, extra), PORT)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "http://localhost:8080, localhost:7777,",
        "null, 127.0.0.1:7777,",
        "null, null,",
        "https://foreign.example, 127.0.0.1:7777,",
        "https://foreign.example, game.example, X-Forwarded-For=192.0.2.1",
        "http://listed.example, 127.0.0.1:7777,",
        "https://node.example:7002, 127.0.0.1:7777,",
        "http://rebound.example:7777, rebound.example:7777,",
        "https://rebound.example:7777, rebound.example:7777,",
        "http://local.rebound.example:7777, local.rebound.example:7777,",
        "http://rebound.example, rebound.example, X-Forwarded-For=192.0.2.1",
        "http://rebound.example, rebound.example, X-Forwarded-Server=game.example"
    })
    void foreignPagesAndReboundNamesDoNot(String origin, String host, String extra) {
        assertThat(policy.allowsSocket(headers(origin, host, extra), PORT)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1:7777, true", "public.example:7777, true", "game.example, true", "rebound.example:7777, false"
    })
    void thePageIsNotServedStraightToAnUnknownName(String host, boolean served) {
        assertThat(policy.allowsPage(headers(null, host, null), PORT)).isEqualTo(served);
    }

    private static HttpHeaders headers(String origin, String host, String extra) {
        HttpHeaders headers = new DefaultHttpHeaders().set("Host", host);
        if (origin != null) {
            headers.set("Origin", origin);
        }
        return extra == null ? headers : headers.set(extra.split("=", -1)[0], extra.split("=", -1)[1]);
    }
}
