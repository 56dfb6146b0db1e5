package dev.terrace.server.internal.cluster;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a cluster, as one server sees it. Such a server runs one map, or none if it only checks logins. No call
 * waits, unless it says so. The defaults are those of a server that runs the whole world.
 */
public interface ClusterLink {
    ClusterLink NONE = new ClusterLink() {};

    default boolean exist() {
        return !equals(NONE);
    }

    /** The one map that this server runs, or null. */
    default @Nullable MapAddress ownMap() {
        return null;
    }

    /** The stored maps and the running instances of the whole cluster, by name, as of a moment ago. */
    default Map<String, MapAddress> maps() {
        return Map.of();
    }

    /** Where clients reach the other nodes, in a fixed order. */
    default List<String> otherAddresses() {
        return List.of();
    }

    /** As {@code GameWorld.publishedScripts}. */
    default @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return null;
    }

    /** Whether a player is in this server's keeping, so that no other can let it in or save it. It waits for the store. */
    default boolean keeps(String player) {
        return true;
    }

    /**
     * Takes a connection over, and ends it with a ticket to the server of a map.
     *
     * @param to null for whichever map keeps the player
     */
    default void sendOn(Peer peer, Ticket ticket, @Nullable MapAddress to) {
        throw new IllegalStateException("there is no other server");
    }

    /** Gives a connection to the server for which its hello shows a ticket. Returns false if that ticket is void. */
    default boolean redeem(Peer peer, Wire.Hello hello) {
        return false;
    }

    /** Tells every other server, at most once. */
    default void publish(ClusterBroadcast news) {}

    /** Gives an errand to the server of a map, at most once, and starts that if need be. */
    default void send(MapAddress to, MapRequest request) {}
}
