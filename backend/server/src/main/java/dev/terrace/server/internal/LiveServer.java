package dev.terrace.server.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.SingleServer;
import dev.terrace.server.internal.connection.PortSetup;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.server.internal.parallel.TickThreads;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A server with threads of its own, ticking in real time. Any thread may call it.
 *
 * <p>The tick thread runs every tick, and the last save. A supervisor thread watches it, and releases all that the
 * server holds once it has ended, has died, or is stuck while the server should stop. Only the tick thread starts
 * commits, and only at the end of a tick, so half a tick is never saved.
 */
public final class LiveServer implements Service {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** After a longer halt the lost ticks are not made up for, which would make everything race. */
    private static final long MAX_BACKLOG_NANOS = 5 * TICK_NANOS;

    private static final String STOPPED = "the server has stopped";
    private static final long WATCH_INTERVAL_MS = 250;

    private final WorkerPools workers;
    private final List<WebSocketEndpoint> endpoints = new CopyOnWriteArrayList<>();
    private final PortSetup ports;
    private final WorldStore store;
    private final Server server;
    private final TickWatchdog watchdog;

    /** The tick thread's outcome: null after a clean stop, or else what went wrong. */
    private final CompletableFuture<@Nullable TerraceException> outcome = new CompletableFuture<>();

    private final CompletableFuture<TerraceException> failure = new CompletableFuture<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Set<CompletableFuture<?>> unansweredCalls = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean stopping = new AtomicBoolean();
    private final EarlyTicks earlyTicks;
    private final boolean sharesClock;
    private final long startNanos = System.nanoTime();
    private volatile long nextTickNanos = startNanos;
    private volatile @Nullable Recorder recorder;
    private volatile LongConsumer tickWatcher = nanos -> {};
    private volatile LongConsumer commitWatcher = nanos -> {};

    /** Opens the world and starts to tick. Nobody can connect until {@link #listen} or {@link #localDialer}. */
    public LiveServer(WorldFolder world, Game game) {
        this(world, game, null);
    }

    /** The same, and records every tick in a new file unless that is null. */
    public LiveServer(WorldFolder world, Game game, @Nullable Path recording) {
        this(world.settings(), world.open(), game, recording, new SingleServer(), new ServerCounters());
    }

    /** Runs a part of a world, on a store that it takes over. */
    public LiveServer(
            WorldSettings settings, WorldStore store, Game game, Deployment deployment, ServerCounters counters) {
        this(settings, store, game, null, deployment, counters);
    }

    private LiveServer(
            WorldSettings settings,
            WorldStore store,
            Game game,
            @Nullable Path recording,
            Deployment deployment,
            ServerCounters counters) {
        this.store = store;
        boolean inCluster = deployment.startsMapsElsewhere();
        // A node's port serves all its maps, each of which ticks at its own time.
        ports = PortSetup.of(
                settings,
                inCluster,
                deployment::nodeAddresses,
                () -> inCluster ? 0 : nextTickNanos - System.nanoTime());
        sharesClock = deployment.sharesClock();
        workers = WorkerPools.reportingTo(counters.failures());
        GameCodeTracker activity = new GameCodeTracker();
        watchdog = new TickWatchdog(activity);
        // It starts first, as a script can hang in the game's start too.
        Thread supervisor = new Thread(this::supervise, "terrace-supervisor");
        supervisor.setDaemon(false);
        supervisor.setUncaughtExceptionHandler(StopHook.lastResort());
        supervisor.start();
        try {
            watchdog.begin(TickWatchdog.Work.START);
            recorder = recording == null ? null : new Recorder(recording);
            server = new Server(new ServerSetup(
                    store,
                    settings,
                    workers.reads(),
                    this::commit,
                    workers.logins(),
                    workers.background(),
                    TickThreads.live(),
                    game,
                    recorder,
                    deployment,
                    counters,
                    activity));
        } catch (Throwable e) {
            outcome.complete(null);
            ended.join();
            throw e;
        }
        earlyTicks = new EarlyTicks(server.players()::hasAnyBeenPlaced, server::hasArrivals);
        // The supervisor keeps the process alive in its place, so that a tick which never ends does not.
        Thread ticker = new Thread(this::run, "terrace-tick");
        ticker.setDaemon(true);
        ticker.setUncaughtExceptionHandler(StopHook.lastResort());
        ticker.start();
    }

    @Override
    public synchronized String listen(InetSocketAddress address, @Nullable ServerCertificate tls) {
        checkRunning();
        WebSocketEndpoint endpoint =
                new WebSocketEndpoint(address, tls, ports, counters().failures(), server::accept);
        endpoints.add(endpoint);
        // Elsewhere it may stand behind a proxy or a NAT, and so cannot tell which address is its own.
        if (address.getAddress().isLoopbackAddress() || address.getAddress().isAnyLocalAddress()) {
            String local = endpoint.address().replaceFirst("//(0\\.0\\.0\\.0|\\[::]):", "//127.0.0.1:");
            post(running -> running.loginService().setAddress(local));
        }
        return endpoint.address();
    }

    @Override
    public @Nullable String linkTo(String address) {
        return ports.linkTo(address);
    }

    @Override
    public @Nullable String certificateTrouble() {
        return endpoints.stream()
                .map(WebSocketEndpoint::certificateTrouble)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Connects clients in this process. The world's owner may edit, see all and use every command. */
    public Link.Dialer localDialer(boolean owner) {
        return LocalLink.to(link -> {
            checkRunning();
            if (owner && !sharesClock) {
                earlyTicks.allow();
            }
            return server.acceptInstant(link, owner);
        });
    }

    /** Runs a task on the tick thread, at the start of the next tick. The result fails if there is none. */
    public <T> CompletableFuture<T> call(Function<Server, T> task) {
        return call(task, server::post);
    }

    // The caller is given the original future, which is known by its identity.
    @SuppressWarnings({"FutureReturnValueIgnored", "CollectionUndefinedEquality"})
    private <T> CompletableFuture<T> call(Function<Server, T> task, Executor tickThread) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(() -> task.apply(server), tickThread);
        unansweredCalls.add(result);
        result.whenComplete((answer, thrown) -> {
            unansweredCalls.remove(result);
            if (thrown != null && thrown.getCause() instanceof Error error) {
                counters().failures().inServer("a call from another thread", error);
            }
        });
        if (outcome.isDone()) {
            failCalls();
        }
        return result;
    }

    /** Runs a task on the tick thread, at the start of the next tick, with nobody waiting for it. */
    public void post(Consumer<Server> task) {
        server.post(() -> task.accept(server));
    }

    @Override
    public CompletableFuture<ServerLoad> load() {
        return call(Server::load, server::postQuery);
    }

    /** Tells a watcher once if the tick or the last save fails. The server has released its world by then. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the watcher.
    public void watchFailure(Consumer<TerraceException> watcher) {
        failure.thenAccept(watcher);
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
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
        return server.counters();
    }

    /** Saves, says goodbye and closes the world. The first call throws a {@link TerraceException} if the server has failed. */
    @Override
    public void close() {
        boolean first = !stopping.getAndSet(true);
        ended.exceptionally(thrown -> null).join();
        if (first && failure.isDone()) {
            throw failure.join();
        }
    }

    private void checkRunning() {
        if (outcome.isDone()) {
            throw new TerraceException(STOPPED);
        }
    }

    private void failCalls() {
        unansweredCalls.forEach(call -> call.completeExceptionally(new TerraceException(STOPPED)));
    }

    private void supervise() {
        TerraceException problem = awaitOutcome();
        try {
            release();
        } catch (RuntimeException | Error e) {
            LOG.error("The world could not be closed", e);
            problem = Objects.requireNonNullElseGet(
                    problem, () -> new TerraceException("the world could not be closed: " + e, e));
        }
        if (problem == null) {
            ended.complete(null);
        } else {
            failure.complete(problem);
            ended.completeExceptionally(problem);
        }
    }

    private @Nullable TerraceException awaitOutcome() {
        while (true) {
            try {
                return outcome.get(WATCH_INTERVAL_MS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException | InterruptedException | ExecutionException stillRunning) {
                String stuck = watchdog.check();
                if (stuck != null && stopping.get()) {
                    outcome.complete(new TickFailedException(stuck));
                }
            }
        }
    }

    private synchronized void release() {
        failCalls();
        endpoints.forEach(WebSocketEndpoint::close);
        boolean storeIsFree = workers.shutDown();
        if (recorder != null) {
            recorder.close();
        }
        // To close it would wait for the commit that hangs.
        if (storeIsFree) {
            store.close();
        }
    }

    private void commit(Runnable work) {
        workers.commits().execute(() -> {
            long beforeNanos = System.nanoTime();
            work.run();
            commitWatcher.accept(System.nanoTime() - beforeNanos);
        });
    }

    private void run() {
        try {
            tickUntilStopped();
            watchdog.begin(TickWatchdog.Work.STOP);
            outcome.complete(stop());
        } catch (Throwable e) {
            died(e);
        } finally {
            // The supervisor cannot do this, as a tick that it has given up on may still be in a script.
            server.release();
        }
    }

    /** Returns why the last save failed, or null. */
    private @Nullable TerraceException stop() {
        try {
            // A tick that was given up on may end after all, when the world is closed.
            checkRunning();
            server.stop();
            return null;
        } catch (TerraceException e) {
            return e;
        }
    }

    private void died(Throwable cause) {
        try {
            LOG.error("The tick thread has died, and the server stops", cause);
            server.players().closeAll("the server has failed");
        } catch (RuntimeException e) {
            LOG.error("Its players could not be told", e);
        }
        outcome.complete(new TickFailedException(cause));
    }

    private void tickUntilStopped() {
        TickTimer timer = new TickTimer();
        long dueNanos = startNanos;
        while (!stopping.get()) {
            long nowNanos = System.nanoTime();
            if (dueNanos - nowNanos > 0) {
                long sleepNanos = earlyTicks.sleepNanos(dueNanos - nowNanos);
                if (sleepNanos > 0) {
                    LockSupport.parkNanos(sleepNanos);
                    continue;
                }
                dueNanos = nowNanos;
            }
            long lostTicks = nowNanos - dueNanos > MAX_BACKLOG_NANOS ? (nowNanos - dueNanos) / TICK_NANOS : 0;
            dueNanos += (lostTicks + 1) * TICK_NANOS;
            if (sharesClock) {
                server.skip(lostTicks);
            }
            timer.start();
            watchdog.begin(TickWatchdog.Work.TICK);
            server.tick(timer);
            watchdog.end();
            nextTickNanos = dueNanos;
            earlyTicks.ticked();
            tickWatcher.accept(timer.end());
        }
    }
}
