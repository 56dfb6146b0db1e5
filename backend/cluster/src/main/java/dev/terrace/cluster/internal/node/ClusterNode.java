package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.server.internal.ServerLoad;
import dev.terrace.server.internal.Service;
import dev.terrace.server.internal.TickFailedException;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.connection.CertificateWatch;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.time.InstantSource;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One node of a cluster. Every connection comes to its door, which is a server with no map: that checks the login or the
 * ticket, and passes the connection on.
 */
public final class ClusterNode implements Service {
    private final NodeRules rules;
    private final @Nullable MutualTls nodeTls;
    private final @Nullable CertificateWatch certificateWatch;
    private final ClusterFile file;
    private final Supplier<Game> games;
    private final ServerCounters counters = new ServerCounters();
    private final ExecutorService reads =
            Executors.newFixedThreadPool(2, new DefaultThreadFactory("terrace-usher", true));
    private final WorldDatabase database;
    private final MembershipSupervisor attendance;
    private final LocalMaps residents;
    private final ClientRouter router;
    private final LiveServer door;
    private final AtomicReference<@Nullable TerraceException> failure = new AtomicReference<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile LongConsumer tickWatcher = nanos -> {};
    private volatile LongConsumer commitWatcher = nanos -> {};
    private volatile String address = "";
    private volatile boolean closed;

    /** {@code games} makes a copy of the game for the door and for each map. The node joins its cluster when it listens. */
    public ClusterNode(WorldFolder world, ClusterFile file, Supplier<Game> games) {
        this.file = file;
        this.games = games;
        nodeTls = file.tls() == null ? null : new MutualTls(file.tls(), file.nodeHost(), InstantSource.system());

        database = new WorldDatabase(world, file.database(), ClusterLimits.NODE_SILENCE_SECONDS);
        try {
            rules = new NodeRules(world, database.rules());
            attendance = new MembershipSupervisor(database, rules);
            residents = new LocalMaps(database, this::startServer);
            router = new ClientRouter(attendance::membership, this::keeperOf, reads);
            door = new LiveServer(rules.settings(), database.openToRead(), games.get(), deploymentOf(null), counters);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        certificateWatch = nodeTls == null ? null : new CertificateWatch(nodeTls, "Other nodes", counters.failures());
        door.watchFailure(this::serverFailed);
    }

    /** The first address is the one that other nodes send clients to, unless the cluster file names one. */
    @Override
    public synchronized String listen(InetSocketAddress on, @Nullable ServerCertificate tls) {
        if (address.isEmpty()
                && file.address() == null
                && !on.isUnresolved()
                && on.getAddress().isAnyLocalAddress()) {
            throw new TerraceException(
                    "other nodes cannot send clients to " + on.getHostString() + "; give address in the cluster file");
        }
        String bound = door.listen(on, tls);
        if (address.isEmpty()) {
            address = Objects.requireNonNullElse(file.address(), bound);
            attendance.checkAddress(address);
            door.post(server -> server.loginService().setAddress(address));
            attendance.join(() -> new Membership(file, nodeTls, address, database.heartbeats(), residents));
        }
        return bound;
    }

    @Override
    public void watchTicks(LongConsumer watcher) {
        tickWatcher = watcher;
    }

    @Override
    public void watchCommits(LongConsumer watcher) {
        commitWatcher = watcher;
    }

    @Override
    public ServerCounters counters() {
        return counters;
    }

    @Override
    public CompletableFuture<ServerLoad> load() {
        return residents.all().stream()
                .map(MapServer::load)
                .reduce(door.load(), (some, more) -> some.thenCombine(more, ServerLoad::plus));
    }

    @Override
    public @Nullable String certificateTrouble() {
        String trouble = nodeTls == null ? null : nodeTls.trouble();
        return trouble != null ? trouble : door.certificateTrouble();
    }

    @Override
    public @Nullable String clusterTrouble() {
        return attendance.trouble();
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
    }

    /** Hands its maps to other nodes, sends their players after them, and leaves. Throws a {@link TerraceException} if a tick thread or a last save has failed. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        leave();
        TerraceException problem = failure.get();
        if (problem != null) {
            throw problem;
        }
    }

    private synchronized void leave() {
        if (closed) {
            return;
        }
        closed = true;
        try (certificateWatch;
                database;
                door) {
            attendance.close();
            Membership member = attendance.membership();
            if (member != null) {
                member.leave(router::whenAllAreSent);
            }
        } catch (RuntimeException e) {
            failure.compareAndSet(
                    null,
                    e instanceof TerraceException known
                            ? known
                            : new TerraceException("the node could not leave its cluster: " + e, e));
        } finally {
            reads.shutdown();
            TerraceException problem = failure.get();
            if (problem == null) {
                ended.complete(null);
            } else {
                ended.completeExceptionally(problem);
            }
        }
    }

    /** A map that cannot save while the node runs has lost its place or its database, and starts again by itself. */
    private void serverFailed(TerraceException cause) {
        if ((closed || cause instanceof TickFailedException) && failure.compareAndSet(null, cause)) {
            // To leave waits for each server to end, also for the one whose thread this is.
            new Thread(this::leave, "terrace-leave").start();
        }
    }

    private LiveServer startServer(MapAddress map, WorldStore store) {
        LiveServer server = new LiveServer(rules.settings(), store, games.get(), deploymentOf(map), counters);
        server.watchFailure(this::serverFailed);
        server.watchTicks(nanos -> tickWatcher.accept(nanos));
        server.watchCommits(nanos -> commitWatcher.accept(nanos));
        return server;
    }

    private MapAddress keeperOf(String player) {
        try {
            return database.ownership()
                    .settle(
                            player,
                            () -> rules.settings()
                                    .startMapAmong(database.openToRead().mapNames()));
        } catch (Error e) {
            counters.failures().inServer("finding a player's map", e);
            throw e;
        }
    }

    private Deployment deploymentOf(@Nullable MapAddress map) {
        return new ClusterDeployment(map, attendance, rules, database.ownership(), router, residents, () -> address);
    }
}
