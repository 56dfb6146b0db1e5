package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.world.TerraceException;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Passes the cluster's broadcasts to this node's maps, and removes the heartbeats of nodes that Pekko has downed. It
 * may block.
 */
final class ClusterEventListener extends AbstractActor {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

    private final LocalMaps localMaps;
    private final NodeHeartbeats heartbeats;

    ClusterEventListener(LocalMaps localMaps, NodeHeartbeats heartbeats) {
        this.localMaps = localMaps;
        this.heartbeats = heartbeats;
    }

    @Override
    public void preStart() {
        Cluster.get(getContext().getSystem())
                .subscribe(getSelf(), ClusterEvent.initialStateAsEvents(), ClusterEvent.MemberEvent.class);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(
                        NodeWire.ToAll.class,
                        broadcast -> localMaps.tell(broadcast.getFromMap(), NodeCodec.decode(broadcast)))
                .match(
                        ClusterEvent.MemberUp.class,
                        up -> LOG.info(
                                "Node {} is in the cluster",
                                up.member().address().hostPort()))
                .match(ClusterEvent.MemberDowned.class, downed -> remove(downed.member()))
                .match(
                        ClusterEvent.MemberExited.class,
                        exited -> LOG.info(
                                "Node {} has left", exited.member().address().hostPort()))
                .build();
    }

    // If the node was only paused, it then learns at once that it is out, and cannot take the lease.
    private void remove(Member member) {
        LOG.warn("Node {} is given up", member.address().hostPort());
        try {
            heartbeats.remove(Membership.idOf(member.uniqueAddress()));
        } catch (TerraceException e) {
            LOG.warn("Its heartbeat cannot be removed: {}", e.getMessage());
        }
    }
}
