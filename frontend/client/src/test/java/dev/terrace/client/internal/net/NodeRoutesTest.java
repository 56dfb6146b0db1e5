package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NodeRoutesTest {
    private record Named(String address) implements Link.Dialer {
        @Override
        public Link dial(Link.Listener listener) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Link.Dialer onward(String next) {
            if (next.equals("wrong") || (next.equals("local") && !address.equals("first"))) {
                throw new TerraceException("not to be followed");
            }
            return new Named(next);
        }
    }

    private final NodeRoutes routes = new NodeRoutes(new Named("first"));

    private List<String> next(int count) {
        return Stream.generate(routes::next)
                .limit(count)
                .map(route -> ((Named) route.dialer()).address())
                .toList();
    }

    @Test
    void aSingleServerIsDialledAgainAndAgain() {
        routes.learn(List.of());

        assertThat(next(2)).containsExactly("first", "first");
    }

    @Test
    void anAddressIsJudgedByTheServerThatNamedIt() {
        routes.follow("a", ByteString.EMPTY);
        assertThat(next(1)).containsExactly("a");

        routes.learn(List.of("local"));

        assertThat(next(2)).containsExactly("a", "first");
        routes.follow("local", ByteString.EMPTY);
        assertThat(next(1)).containsExactly("local");
    }

    @Test
    void aLostNodeIsTriedAfterTheOthers() {
        routes.follow("a", ByteString.EMPTY);
        assertThat(next(1)).containsExactly("a");
        routes.learn(List.of("b", "wrong", "c"));

        assertThat(next(5)).containsExactly("b", "c", "a", "first", "b");
    }

    @Test
    void aClientThatIsSentToALostNodeGoesBackToTheOneThatSentIt() {
        routes.follow("a", ByteString.EMPTY);
        assertThat(next(1)).containsExactly("a");
        routes.learn(List.of("b"));

        routes.follow("b", ByteString.EMPTY);

        assertThat(next(2)).containsExactly("b", "a");
    }
}
