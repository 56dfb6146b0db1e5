package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.cluster.ChatLog;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The maps that run on this node. Any thread may call it. */
final class LocalMaps {
    private record Admission(MapServer server, Ticket ticket) {}

    private final WorldDatabase database;
    private final BiFunction<MapAddress, PostgresStore, LiveServer> starter;
    private final Set<MapServer> servers = ConcurrentHashMap.newKeySet();
    private final Tickets<Admission> tickets = new Tickets<>(System::nanoTime);
    private final ChatLog chatLog = new ChatLog();

    LocalMaps(WorldDatabase database, BiFunction<MapAddress, PostgresStore, LiveServer> starter) {
        this.database = database;
        this.starter = starter;
    }

    /**
     * Starts the server of a map. This waits for the database and for the game's start. Returns null while an import keeps the
     * map stopped, and for an instance that has nothing to do. Throws a {@link NoSuchMapException} if the map is gone.
     */
    @Nullable
    MapServer start(MapAddress address, boolean forPlayer, String nodeId) {
        if (address.isInstance() && !database.shouldStart(address, forPlayer, nodeId)) {
            return null;
        }
        PostgresStore store = database.takeUnlessPaused(address, nodeId);
        if (store == null) {
            return null;
        }
        MapServer server;
        try {
            server = new MapServer(address, store, starter.apply(address, store));
        } catch (RuntimeException e) {
            // The import that mends a map which cannot start must not wait for it.
            store.release();
            throw e;
        }
        servers.add(server);
        return server;
    }

    /** See {@link WorldDatabase#checkOpening}. */
    void checkOpening(MapAddress instance) {
        database.checkOpening(instance);
    }

    void stop(MapServer server, boolean goesOn) {
        servers.remove(server);
        server.close(goesOn);
    }

    int count() {
        return servers.size();
    }

    List<MapServer> all() {
        return List.copyOf(servers);
    }

    ByteString issueTicket(MapServer server, Ticket ticket) {
        return tickets.issue(new Admission(server, ticket));
    }

    boolean expectsAnyone(MapServer server) {
        return tickets.isAnyOpen(admission -> admission.server().equals(server));
    }

    /** {@code sendOn} gets a ticket that is good, but whose server has stopped or closed its map since. */
    boolean redeem(Peer peer, Wire.Hello hello, Consumer<Ticket> sendOn) {
        Admission admission = tickets.redeem(hello.getTicket());
        if (admission != null && !admission.server().admit(peer, hello, admission.ticket())) {
            sendOn.accept(admission.ticket());
        }
        return admission != null;
    }

    ChatLog chatLog() {
        return chatLog;
    }

    void tell(String fromMap, ClusterBroadcast broadcast) {
        if (broadcast instanceof ClusterBroadcast.Line line) {
            chatLog.add(line);
            return;
        }
        servers.stream()
                .filter(server -> !server.address().name().equals(fromMap))
                .forEach(server ->
                        server.post(running -> running.clusterMessages().receive(broadcast)));
    }
}
