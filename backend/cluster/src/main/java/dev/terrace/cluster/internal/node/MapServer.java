package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.Server;
import dev.terrace.server.internal.ServerLoad;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of one map on this node, from taking its epoch to its last commit. Any thread may call it. */
final class MapServer {
    private static final Logger LOG = LoggerFactory.getLogger(MapServer.class);

    enum State {
        BUSY,
        DESERTED,
        /** Nobody is on the server, and its map was dropped. */
        DROPPED,
        /** An import waits for the server to stop. */
        ASKED_TO_STOP,
        /** A commit or the tick has failed, so the server can save nothing more. */
        FAILED
    }

    private final MapAddress address;
    private final PostgresStore store;
    private final LiveServer live;
    private volatile State state = State.BUSY;
    private volatile boolean dropped;
    private boolean closed;

    MapServer(MapAddress address, PostgresStore store, LiveServer live) {
        this.address = address;
        this.store = store;
        this.live = live;
        LOG.info("Map {} runs here, in epoch {}", PlainText.of(address.name()), store.epoch());
    }

    MapAddress address() {
        return address;
    }

    synchronized CompletableFuture<ServerLoad> load() {
        return closed ? CompletableFuture.completedFuture(ServerLoad.NONE) : live.load();
    }

    /** Runs a task in the next tick, or returns false if there will be none. */
    synchronized boolean post(Consumer<Server> task) {
        if (!closed) {
            live.post(task);
        }
        return !closed;
    }

    /** Takes a connection whose ticket is good. Returns false if the server has stopped, or its map was dropped. */
    synchronized boolean admit(Peer peer, Wire.Hello hello, Ticket ticket) {
        return !dropped
                && post(server -> server.players()
                        .connect(peer, hello, ticket, server.clusterMessages().catchingUp()));
    }

    /** Whether {@link #state} has found by now that the map was dropped. Players may still be leaving. */
    boolean isDropped() {
        return dropped;
    }

    boolean hasFailed() {
        return store.hasFailed() || live.ended().isCompletedExceptionally();
    }

    /** The state that the tick after the previous call found. Each call asks the tick thread for a newer one. */
    synchronized State state() {
        // Only a tick that is asked after the last admission can tell that nobody is left.
        boolean admitsNobody = dropped;
        post(server -> {
            dropped = server.maps().all().isEmpty();
            state = dropped ? stateOfDropped(server, admitsNobody) : stateOf(server);
        });
        if (hasFailed()) {
            return State.FAILED;
        }
        return store.isAskedToStop() && state != State.DROPPED ? State.ASKED_TO_STOP : state;
    }

    /** A stored map runs on for its unsaved NPCs and objects, since the game's variables and timers for them would end with it. */
    private State stateOf(Server server) {
        if (!server.isDeserted()) {
            return State.BUSY;
        }
        return !address.isInstance() && server.hasUnsavedEntities() ? State.BUSY : State.DESERTED;
    }

    private static State stateOfDropped(Server server, boolean admitsNobody) {
        return admitsNobody && server.isDeserted() ? State.DROPPED : State.BUSY;
    }

    /** Saves, sends the players on, and leaves the map for its next server. An instance may be closed for good instead. */
    void close(boolean goesOn) {
        synchronized (this) {
            closed = true;
        }
        if (goesOn || !address.isInstance()) {
            live.post(Server::handMapOnAtStop);
        }
        try {
            live.close();
            if (address.isInstance() && !goesOn) {
                store.closeInstance();
            } else {
                store.release();
            }
            LOG.info("Map {} has stopped here", PlainText.of(address.name()));
        } catch (TerraceException e) {
            LOG.warn(
                    "Map {} has stopped here, and will start again from its last commit: {}",
                    PlainText.of(address.name()),
                    e.getMessage());
        }
    }
}
