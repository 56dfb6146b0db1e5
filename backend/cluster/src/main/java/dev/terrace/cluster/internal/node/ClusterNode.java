package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.postgres.PostgresStore;
import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.cluster.internal.postgres.WorldMirror;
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
 * One node of a cluster. Every connection first reaches its login server, which runs no map. That server checks the
 * login or the ticket, and passes the connection to the server of the player's map.
 */
public final class ClusterNode implements Service {
    private final NodeRules rules;
    private final @Nullable MutualTls nodeTls;
    private final @Nullable CertificateWatch certificateWatch;
    private final ClusterFile file;
    private final Supplier<Game> games;
    private final ServerCounters counters = new ServerCounters();
    private final ExecutorService reads =
            Executors.newFixedThreadPool(2, new DefaultThreadFactory("terrace-router", true));
    private final WorldDatabase database;
    private final WorldMirror mirror;
    private final MembershipSupervisor supervisor;
    private final LocalMaps localMaps;
    private final ClientRouter router;
    private final LiveServer loginServer;
    private final AtomicReference<@Nullable TerraceException> failure = new AtomicReference<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile LongConsumer tickWatcher = nanos -> {};
    private volatile LongConsumer commitWatcher = nanos -> {};
    private volatile String address = "";
    private volatile boolean closed;

    /** {@code games} makes a copy of the game for the login server and for each map. The node joins when it listens. */
    public ClusterNode(WorldFolder world, ClusterFile file, Supplier<Game> games) {
        this.file = file;
        this.games = games;
        nodeTls = file.tls() == null ? null : new MutualTls(file.tls(), file.nodeHost(), InstantSource.system());

        database = new WorldDatabase(world, file.database(), ClusterLimits.NODE_SILENCE_SECONDS);
        try {
            rules = new NodeRules(world, database.rules());
            mirror = database.mirror();
            supervisor = new MembershipSupervisor(database, rules);
            localMaps = new LocalMaps(database, this::startServer);
            router = new ClientRouter(supervisor::membership, this::ownerOf, reads);
            loginServer =
                    new LiveServer(rules.settings(), database.openToRead(), games.get(), deploymentOf(null), counters);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        certificateWatch = nodeTls == null ? null : new CertificateWatch(nodeTls, "Other nodes", counters.failures());
        mirror.startFollowing();
        loginServer.watchFailure(this::serverFailed);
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
        String bound = loginServer.listen(on, tls);
        if (address.isEmpty()) {
            address = Objects.requireNonNullElse(file.address(), bound);
            supervisor.checkAddress(address);
            loginServer.post(server -> server.loginService().setAddress(address));
            supervisor.join(() -> new Membership(file, nodeTls, address, database.heartbeats(), localMaps));
        }
        return bound;
    }

    @Override
    public @Nullable String linkTo(String bound) {
        return loginServer.linkTo(Objects.requireNonNullElse(file.address(), bound));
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
        return localMaps.all().stream()
                .map(MapServer::load)
                .reduce(loginServer.load(), (some, more) -> some.thenCombine(more, ServerLoad::plus));
    }

    @Override
    public @Nullable String certificateTrouble() {
        String trouble = nodeTls == null ? null : nodeTls.trouble();
        return trouble != null ? trouble : loginServer.certificateTrouble();
    }

    @Override
    public @Nullable String clusterTrouble() {
        return supervisor.trouble();
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
    }

    /**
     * Hands its maps to other nodes, sends their players after them, and leaves. Throws a {@link TerraceException} if a
     * tick thread or a last save has failed.
     */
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
                mirror;
                loginServer) {
            supervisor.close();
            Membership member = supervisor.membership();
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

    /**
     * Ends the node if a tick thread has died, or a last save has failed. A map that cannot save while the node runs
     * has only lost its lease or its database, and starts again by itself.
     */
    private void serverFailed(TerraceException cause) {
        if ((closed || cause instanceof TickFailedException) && failure.compareAndSet(null, cause)) {
            // Leaving waits for every server to end, including the one that is calling, so it needs another thread.
            new Thread(this::leave, "terrace-leave").start();
        }
    }

    private LiveServer startServer(MapAddress map, PostgresStore store) {
        LiveServer server = new LiveServer(rules.settings(), store, games.get(), deploymentOf(map), counters);
        server.watchFailure(cause -> {
            // What a replaced map had yet to save would have been dropped also if the node had run on.
            if (cause instanceof TickFailedException || !store.wasMapReplaced()) {
                serverFailed(cause);
            }
        });
        server.watchTicks(nanos -> tickWatcher.accept(nanos));
        server.watchCommits(nanos -> commitWatcher.accept(nanos));
        return server;
    }

    private MapAddress ownerOf(String player) {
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
        return new ClusterDeployment(map, supervisor, rules, database, mirror, router, localMaps, () -> address);
    }
}
