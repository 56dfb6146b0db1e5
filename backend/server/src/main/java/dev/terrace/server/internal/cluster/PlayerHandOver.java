package dev.terrace.server.internal.cluster;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves players between the servers of a world. Each player is owned by one server, which alone may admit and save it.
 */
public interface PlayerHandOver {
    /** The map that every player of this server enters by, or null if that is not one map. */
    @Nullable
    MapAddress ownMap();

    /** Whether this server owns a player. It may wait for the store, so a worker calls it. */
    boolean owns(String player);

    /**
     * Takes a connection over, and ends it with a ticket to the server of a map.
     *
     * @param to null for whichever map owns the player
     */
    void sendOn(Peer peer, Ticket ticket, @Nullable MapAddress to);

    /** Gives a connection to the server for which its hello shows a ticket. Returns false if that ticket is void. */
    boolean redeem(Peer peer, Wire.Hello hello);

    /** Whether players go on playing on another server when this one stops. */
    boolean continuesAfterStop();

    /** Where clients can reconnect if this server is lost, in a fixed order. */
    List<String> otherAddresses();
}
