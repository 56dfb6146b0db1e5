package dev.terrace.cluster.internal.node;

import com.google.protobuf.ByteString;
import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.NoSuchMapException;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.PoisonPill;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The sharded entity of one map. It starts the map's server when that is needed, and stops it when it is not. It may
 * block.
 */
final class MapEntity extends AbstractActorWithTimers {
    static final String TYPE = "map";
    private static final Logger LOG = LoggerFactory.getLogger(MapServer.class);
    private static final Duration LOOK_INTERVAL = Duration.ofMillis(250);

    private enum Reminder {
        LOOK
    }

    private final LocalMaps localMaps;
    private final String nodeAddress;
    private final long idleNanos;
    private @Nullable MapServer server;
    private long busyNanos;
    private boolean hasIssuedTicket;
    private boolean retiring;

    /** {@code nodeAddress} is where clients reach this node. */
    MapEntity(LocalMaps localMaps, String nodeAddress, int idleSeconds) {
        this.localMaps = localMaps;
        this.nodeAddress = nodeAddress;
        idleNanos = TimeUnit.SECONDS.toNanos(idleSeconds);
    }

    @Override
    public void preStart() {
        remind();
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(NodeWire.ToMap.class, this::take)
                .matchEquals(Reminder.LOOK, unused -> look())
                .build();
    }

    /**
     * Stops a server that still runs, because its shard is moving or its node is leaving. The map goes on elsewhere.
     */
    @Override
    public void postStop() {
        stop(true);
    }

    private void take(NodeWire.ToMap message) {
        if (retiring) {
            // The shard buffers the message until the map's next entity has started.
            ClusterSharding.get(getContext().getSystem()).shardRegion(TYPE).forward(message, getContext());
            return;
        }
        NodeWire.TicketAnswer.Builder answer = NodeWire.TicketAnswer.newBuilder();
        try {
            MapServer running = serverOf(NodeCodec.addressOf(message), message.hasTicketRequest());
            if (running == null) {
                // A request for a ticket is repeated until it is answered, and a map that has work is woken again.
                return;
            }
            busyNanos = System.nanoTime();
            if (message.hasTicketRequest()) {
                answer.setTicket(ByteString.copyFrom(localMaps
                                .issueTicket(running, NodeCodec.decode(message.getTicketRequest()))
                                .toByteArray()))
                        .setAddress(nodeAddress);
                hasIssuedTicket = true;
            } else {
                MapSignal signal = NodeCodec.signalIn(message);
                running.post(each -> each.clusterMessages().receive(signal));
            }
        } catch (NoSuchMapException e) {
            answer.setDeleted(true);
        } catch (TerraceException e) {
            LOG.error("Map {} cannot run: {}", PlainText.of(message.getMap()), e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("Map {} cannot run", PlainText.of(message.getMap()), e);
        }
        if (message.hasTicketRequest()) {
            getSender().tell(answer.build(), getSelf());
        }
    }

    /** Returns null if the map has nothing to do, or must wait for an import or for an earlier instance of its name to end. */
    private @Nullable MapServer serverOf(MapAddress address, boolean forPlayer) {
        if (server != null && server.hasFailed()) {
            stop(true);
        }
        if (server == null) {
            server = localMaps.start(
                    address, forPlayer, Membership.idOf(getContext().getSystem()));
        }
        if (server == null || server.isDropped()) {
            return null;
        } else if (server.address().equals(address)) {
            return server;
        } else if (!address.isInstance() || !server.address().isInstance()) {
            throw new TerraceException(
                    "it runs already, as a copy of " + server.address().storedName());
        }
        localMaps.checkOpening(address);
        // The server that runs has the request to open it, and perhaps one to close before that.
        server.post(each -> each.clusterMessages().receive(new MapSignal.Wake()));
        return null;
    }

    private void look() {
        MapServer.State state = server == null ? MapServer.State.FAILED : server.state();
        if (state == MapServer.State.BUSY || (server != null && localMaps.expectsAnyone(server))) {
            busyNanos = System.nanoTime();
        }
        boolean goesOn = state == MapServer.State.FAILED || state == MapServer.State.ASKED_TO_STOP;
        if (goesOn || state == MapServer.State.DROPPED || System.nanoTime() - busyNanos > allowedIdleNanos()) {
            stop(goesOn);
            retiring = true;
            getContext().getParent().tell(new ShardRegion.Passivate(PoisonPill.getInstance()), getSelf());
        } else {
            remind();
        }
    }

    /** An instance that idles is gone for good, so it waits for its first player as long as a player would wait for it. */
    private long allowedIdleNanos() {
        return server != null && server.address().isInstance() && !hasIssuedTicket
                ? Math.max(idleNanos, TimeUnit.SECONDS.toNanos(ClusterLimits.PLACEMENT_SECONDS))
                : idleNanos;
    }

    private void remind() {
        getTimers().startSingleTimer(Reminder.LOOK, Reminder.LOOK, LOOK_INTERVAL);
    }

    private void stop(boolean goesOn) {
        MapServer stopping = server;
        server = null;
        if (stopping != null) {
            localMaps.stop(stopping, goesOn);
        }
    }
}
