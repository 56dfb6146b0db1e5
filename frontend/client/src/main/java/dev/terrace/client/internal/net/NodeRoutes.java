package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which way to dial next: where the server has sent the client, or else to the node that was tried longest ago. */
final class NodeRoutes {
    /** {@code ticket} is empty where the client must log in. */
    record Route(Link.Dialer dialer, ByteString ticket) {}

    private final Link.Dialer first;

    /** The known nodes by address, in the order in which they were last tried. */
    private final Map<String, Link.Dialer> nodes = new LinkedHashMap<>();

    /**
     * The server that was dialled last. Its own address, and not that of the first server, decides where it may send
     * the client.
     */
    private Link.Dialer current;

    private @Nullable Route onward;
    private int attempts;

    NodeRoutes(Link.Dialer first) {
        this.first = first;
        current = first;
    }

    /** Replaces the known nodes with those that the present server names, and that server itself. */
    void learn(List<String> addresses) {
        List<String> present =
                nodes.keySet().stream().skip(Math.max(0, nodes.size() - 1)).toList();
        nodes.clear();
        attempts = 0;
        for (String address : Stream.concat(addresses.stream().limit(Protocol.MAX_OTHER_ADDRESSES), present.stream())
                .toList()) {
            try {
                putLast(address, current.onward(address));
            } catch (TerraceException notToBeFollowed) {
                // One node that is set up wrongly must not keep a client from the others.
            }
        }
    }

    void follow(String address, ByteString ticket) {
        onward = new Route(current.onward(address), ticket);
        putLast(address, onward.dialer());
    }

    Route next() {
        Route route = choose();
        current = route.dialer();
        return route;
    }

    private Route choose() {
        Route sent = onward;
        onward = null;
        if (sent != null) {
            return sent;
        }
        // The first address has a turn after all nodes, as it may be that of the one that was just lost.
        if (attempts++ % (nodes.size() + 1) == nodes.size()) {
            return new Route(first, ByteString.EMPTY);
        }
        Map.Entry<String, Link.Dialer> oldest = nodes.entrySet().iterator().next();
        Route route = new Route(oldest.getValue(), ByteString.EMPTY);
        putLast(oldest.getKey(), route.dialer());
        return route;
    }

    private void putLast(String address, Link.Dialer dialer) {
        nodes.remove(address);
        nodes.put(address, dialer);
        if (nodes.size() > Protocol.MAX_OTHER_ADDRESSES + 1) {
            nodes.remove(nodes.keySet().iterator().next());
        }
    }
}
