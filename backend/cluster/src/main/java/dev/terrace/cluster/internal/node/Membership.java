package dev.terrace.cluster.internal.node;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.NodeHeartbeats;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.world.TerraceException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.apache.pekko.Done;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSelection;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.PoisonPill;
import org.apache.pekko.actor.Props;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.cluster.UniqueAddress;
import org.apache.pekko.cluster.sharding.ClusterSharding;
import org.apache.pekko.cluster.sharding.ClusterShardingSettings;
import org.apache.pekko.cluster.sharding.ShardRegion;
import org.apache.pekko.pattern.Patterns;
import org.apache.pekko.remote.RemoteTransportException;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.jspecify.annotations.Nullable;

/**
 * One membership of this node in the cluster, with its own actor system. A node that is removed rejoins with a new one.
 */
final class Membership {
    private static final String BLOCKING = "pekko.actor.default-blocking-io-dispatcher";

    private static final Duration EMPTY_CHECK_INTERVAL = Duration.ofSeconds(1);

    private final NodeHeartbeats heartbeats;
    private final LocalMaps localMaps;
    private final ActorSystem system;
    private final Cluster cluster;
    private final ActorRef listener;
    private final ActorRef maps;
    private final NodeHeartbeats.Entry entry;
    private volatile boolean leaving;
    private volatile boolean regionHasStopped;

    /** Opens the node's port, but joins nothing yet. Throws a {@link TerraceException} if the port cannot be had. */
    Membership(
            ClusterFile file, @Nullable MutualTls tls, String address, NodeHeartbeats heartbeats, LocalMaps localMaps) {
        this.heartbeats = heartbeats;
        this.localMaps = localMaps;
        system = systemFor(file, tls, heartbeats);
        CoordinatedShutdown.get(system)
                .addTask(
                        CoordinatedShutdown.PhaseBeforeActorSystemTerminate(),
                        "end-stalled-streams",
                        this::endStreamsSoon);
        cluster = Cluster.get(system);
        entry = new NodeHeartbeats.Entry(idOf(system), cluster.selfAddress().toString(), address, file.maxNodes());
        listener = system.actorOf(
                Props.create(ClusterEventListener.class, () -> new ClusterEventListener(localMaps, heartbeats))
                        .withDispatcher(BLOCKING),
                "cluster-events");
        maps = ClusterSharding.get(system)
                .start(
                        MapEntity.TYPE,
                        Props.create(MapEntity.class, () -> new MapEntity(localMaps, address, file.idleSeconds()))
                                .withDispatcher(BLOCKING),
                        ClusterShardingSettings.create(system),
                        new ShardRegion.HashCodeMessageExtractor(ClusterLimits.SHARDS) {
                            @Override
                            public @Nullable String entityId(Object message) {
                                return message instanceof NodeWire.ToMap toMap ? toMap.getMap() : null;
                            }
                        });
    }

    static String idOf(ActorSystem system) {
        return idOf(Cluster.get(system).selfUniqueAddress());
    }

    static String idOf(UniqueAddress node) {
        return node.address().hostPort() + "#" + node.longUid();
    }

    /** Asks to join, unless it has. Call it again now and then until it {@link #isUp}. */
    void tryToJoin(Map<String, String> settings) {
        if (cluster.state().members().contains(cluster.selfMember())) {
            return;
        }
        List<NodeHeartbeats.Entry> others = heartbeats.othersOrFound(entry, settings);
        if (others.isEmpty()) {
            cluster.join(cluster.selfAddress());
        } else {
            cluster.joinSeedNodes(others.stream()
                    .map(other -> AddressFromURIString.parse(other.node()))
                    .toList());
        }
    }

    boolean isUp() {
        return cluster.selfMember().status().equals(MemberStatus.up()) && !cluster.isTerminated();
    }

    boolean hasEnded() {
        return system.getWhenTerminated().toCompletableFuture().isDone();
    }

    /** Whether any node, this or another, can still run a map. */
    boolean canPlaceMaps() {
        return leaving ? !cluster.isTerminated() && !othersThatAreUp().isEmpty() : isUp();
    }

    /** Sends a heartbeat, and ends this membership if the other nodes have removed it. */
    void sendHeartbeat() {
        if (!heartbeats.beat(entry.id())) {
            giveUp();
        }
    }

    /** Ends this membership at once, without handing any map over. */
    void giveUp() {
        if (isUp()) {
            cluster.down(cluster.selfAddress());
        }
    }

    void send(NodeWire.ToMap message) {
        region().tell(message, ActorRef.noSender());
    }

    CompletionStage<NodeWire.TicketAnswer> ask(NodeWire.ToMap request, Duration timeout) {
        return Patterns.ask(region(), request, timeout).thenApply(NodeWire.TicketAnswer.class::cast);
    }

    /**
     * Sends to every member, this one too. All know of a node before it is up and can run a map, so its first players miss
     * nothing. A subscription to a topic would reach the others only later.
     */
    void publish(NodeWire.ToAll broadcast) {
        for (Member member : cluster.state().getMembers()) {
            counterpartOf(listener, member.address()).tell(broadcast, ActorRef.noSender());
        }
    }

    /** Hands its maps over, waits for {@code redirections}, and leaves. */
    void leave(Supplier<CompletionStage<?>> redirections) {
        leaving = true;
        if (!hasEnded()) {
            CoordinatedShutdown shutdown = CoordinatedShutdown.get(system);
            shutdown.addTask(CoordinatedShutdown.PhaseClusterLeave(), "send-players-on", () -> {
                regionHasStopped = true;
                return redirections.get().thenApply(unused -> Done.done());
            });
            shutdown.addTask(
                    CoordinatedShutdown.PhaseBeforeClusterShutdown(), "stop-empty-region", this::stopRegionWhenEmpty);
            shutdown.runAll(CoordinatedShutdown.jvmExitReason());
            system.getWhenTerminated().toCompletableFuture().join();
        }
        heartbeats.remove(entry.id());
    }

    /**
     * A region would wait until the messages that it holds have found a map, which they never do if all nodes stop at once.
     * Those that matter are sent again.
     */
    private CompletionStage<Done> stopRegionWhenEmpty() {
        Runnable check = () -> {
            if (localMaps.count() == 0) {
                maps.tell(PoisonPill.getInstance(), ActorRef.noSender());
            }
        };
        system.scheduler()
                .scheduleWithFixedDelay(EMPTY_CHECK_INTERVAL, EMPTY_CHECK_INTERVAL, check, system.dispatcher());
        return CompletableFuture.completedFuture(Done.done());
    }

    /**
     * The shard region that takes messages for maps. A leaving node's own region stops once its maps have moved, which may
     * be before they have started elsewhere and given its players tickets. Another node's region then takes its place,
     * chosen anew for each message since that node may be leaving too.
     */
    private ActorSelection region() {
        List<Address> others = regionHasStopped ? othersThatAreUp() : List.of();
        if (others.isEmpty()) {
            return system.actorSelection(maps.path());
        }
        return counterpartOf(maps, others.get(ThreadLocalRandom.current().nextInt(others.size())));
    }

    private ActorSelection counterpartOf(ActorRef own, Address node) {
        return system.actorSelection(own.path().toStringWithAddress(node));
    }

    private List<Address> othersThatAreUp() {
        return StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .filter(member -> member.status().equals(MemberStatus.up()))
                .map(Member::address)
                .filter(address -> !address.equals(cluster.selfAddress()))
                .toList();
    }

    /**
     * Pekko 1.7 waits for ever for a TLS stream that opens while it shuts down, and would never free the node's port.
     */
    private CompletionStage<Done> endStreamsSoon() {
        CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS).execute(() -> {
            if (!hasEnded()) {
                system.actorSelection("/system/Materializers/*").tell(PoisonPill.getInstance(), ActorRef.noSender());
            }
        });
        return CompletableFuture.completedFuture(Done.done());
    }

    private static ActorSystem systemFor(ClusterFile file, @Nullable MutualTls tls, NodeHeartbeats heartbeats) {
        String host = file.nodeHost();
        Config config = ConfigFactory.load(ConfigFactory.parseMap(Map.of(
                        "pekko.remote.artery.canonical.hostname", host.contains(":") ? "[" + host + "]" : host,
                        "pekko.remote.artery.canonical.port", file.node().getPort(),
                        "pekko.remote.artery.transport", tls == null ? "tcp" : "tls-tcp"))
                .withFallback(ResolverTimes.forAtMost(file.maxNodes()))
                .withFallback(ConfigFactory.parseResources(Membership.class, "pekko.conf")));
        ActorSystemSetup setup =
                ActorSystemSetup.create(BootstrapSetup.create(config), new DatabaseLease.Source(heartbeats));
        if (tls != null) {
            setup = setup.withSetup(SSLEngineProviderSetup.create(unused -> tls));
        }
        try {
            return ActorSystem.create("terrace", setup);
        } catch (RemoteTransportException e) {
            throw new TerraceException(
                    "cannot listen for other nodes on " + host + ":"
                            + file.node().getPort() + ": " + e.getMessage(),
                    e);
        }
    }
}
