package dev.terrace.client.internal.net;

import com.google.protobuf.ByteString;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which way to dial next: where the server has sent the client, or else to each known node in turn. */
final class Routes {
    /** {@code ticket} is empty where the client must log in. */
    record Route(Link.Dialer dialer, ByteString ticket) {}

    private final Link.Dialer first;
    private List<Link.Dialer> others = List.of();
    private @Nullable Route onward;
    private int turn;

    Routes(Link.Dialer first) {
        this.first = first;
    }

    /** Takes the nodes that a server says there are besides itself. */
    void learn(List<String> addresses) {
        others = addresses.stream()
                .limit(Protocol.MAX_OTHER_ADDRESSES)
                .flatMap(this::dialerFor)
                .toList();
        turn = 0;
    }

    void follow(String address, ByteString ticket) {
        onward = new Route(first.onward(address), ticket);
    }

    // The first address comes last, as it may be that of the node that was just lost.
    Route next() {
        Route sent = onward;
        onward = null;
        if (sent != null) {
            return sent;
        }
        int index = turn++ % (others.size() + 1);
        return new Route(index < others.size() ? others.get(index) : first, ByteString.EMPTY);
    }

    // One node that is set up wrongly must not keep a client from the others.
    private Stream<Link.Dialer> dialerFor(String address) {
        try {
            return Stream.of(first.onward(address));
        } catch (TerraceException notToBeFollowed) {
            return Stream.empty();
        }
    }
}
