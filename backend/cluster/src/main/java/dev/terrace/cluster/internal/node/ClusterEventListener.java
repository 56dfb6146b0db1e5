package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.world.TerraceException;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.pubsub.DistributedPubSub;
import org.apache.pekko.cluster.pubsub.DistributedPubSubMediator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes the cluster's news to this node's maps, and strikes those whom Pekko has put out off the roll. It may block. */
final class ClusterEventListener extends AbstractActor {
    static final String TOPIC = "news";
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

    private final LocalMaps residents;
    private final NodeHeartbeats heartbeats;

    ClusterEventListener(LocalMaps residents, NodeHeartbeats heartbeats) {
        this.residents = residents;
        this.heartbeats = heartbeats;
    }

    @Override
    public void preStart() {
        Cluster.get(getContext().getSystem())
                .subscribe(getSelf(), ClusterEvent.initialStateAsEvents(), ClusterEvent.MemberEvent.class);
        DistributedPubSub.get(getContext().getSystem())
                .mediator()
                .tell(new DistributedPubSubMediator.Subscribe(TOPIC, getSelf()), getSelf());
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(NodeWire.ToAll.class, news -> residents.tell(news.getFromMap(), NodeCodec.decode(news)))
                .match(
                        ClusterEvent.MemberUp.class,
                        up -> LOG.info(
                                "Node {} is in the cluster",
                                up.member().address().hostPort()))
                .match(ClusterEvent.MemberDowned.class, downed -> strikeOff(downed.member()))
                .match(
                        ClusterEvent.MemberExited.class,
                        exited -> LOG.info(
                                "Node {} has left", exited.member().address().hostPort()))
                .build();
    }

    // When it wakes it then knows at once, and cannot take the lease.
    private void strikeOff(Member member) {
        LOG.warn("Node {} is given up", member.address().hostPort());
        try {
            heartbeats.strikeOff(Membership.idOf(member.uniqueAddress()));
        } catch (TerraceException e) {
            LOG.warn("It cannot be struck off the roll: {}", e.getMessage());
        }
    }
}
