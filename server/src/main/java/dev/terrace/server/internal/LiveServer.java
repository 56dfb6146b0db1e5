package dev.terrace.server.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.Doorkeeper;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
import dev.terrace.server.internal.neighbours.Neighbours;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.Vitals;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import io.netty.handler.ssl.SslContext;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server with threads of its own, ticking in real time. Any thread may call it. */
public final class LiveServer implements Service {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** After a longer halt the lost ticks are not made up for, which would make everything race. */
    private static final long MAX_BACKLOG_NANOS = 5 * TICK_NANOS;

    private final ExecutorService reads = workers("terrace-reads", 2);
    private final ExecutorService commits =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("terrace-commits"));
    private final List<WebSocketEndpoint> endpoints = new ArrayList<>();
    private final ExecutorService logins = workers("terrace-logins", 1);
    private final Doorkeeper doorkeeper;
    private final @Nullable Recorder recorder;
    private final WorldStore store;
    private final Server server;
    private final Thread ticker;
    private final boolean sharesClock;
    private final long startNanos = System.nanoTime();
    private volatile boolean stopping;
    private volatile LongConsumer tickWatcher = nanos -> {};
    private volatile LongConsumer commitWatcher = nanos -> {};

    /** Opens the world and starts to tick. Nobody can connect until {@link #listen} or {@link #localDialer}. */
    public LiveServer(WorldFolder world, Game game) {
        this(world, game, null);
    }

    /** The same, and records every tick in a new file unless that is null. */
    public LiveServer(WorldFolder world, Game game, @Nullable Path recording) {
        this(world.settings(), world.open(), game, recording, Neighbours.NONE, new Vitals());
    }

    /** Runs a part of a world, on a store that it takes over. */
    public LiveServer(WorldSettings settings, WorldStore store, Game game, Neighbours neighbours, Vitals vitals) {
        this(settings, store, game, null, neighbours, vitals);
    }

    private LiveServer(
            WorldSettings settings,
            WorldStore store,
            Game game,
            @Nullable Path recording,
            Neighbours neighbours,
            Vitals vitals) {
        this.store = store;
        doorkeeper = new Doorkeeper(settings);
        sharesClock = neighbours.exist();
        Recorder opened = null;
        try {
            opened = recording == null ? null : new Recorder(recording);
            server = new Server(
                    new ServerSetup(store, settings, reads, this::commit, logins, game, opened, neighbours, vitals));
        } catch (RuntimeException e) {
            release(opened);
            throw e;
        }
        recorder = opened;
        ticker = new Thread(this::run, "terrace-tick");
        ticker.start();
    }

    @Override
    public synchronized String listen(InetSocketAddress address, @Nullable SslContext tls) {
        WebSocketEndpoint endpoint = new WebSocketEndpoint(address, tls, doorkeeper, server::accept);
        endpoints.add(endpoint);
        return endpoint.address();
    }

    /** Connects clients in this process. The world's owner may edit, see all and use every command. */
    public Link.Dialer localDialer(boolean owner) {
        return LocalLink.to(link -> server.accept(link, owner));
    }

    /** Runs a task on the tick thread, at the start of the next tick. */
    public <T> CompletableFuture<T> call(Function<Server, T> task) {
        return CompletableFuture.supplyAsync(() -> task.apply(server), server::post);
    }

    /** Runs a task on the tick thread, at the start of the next tick, with nobody waiting for it. */
    public void post(Consumer<Server> task) {
        server.post(() -> task.accept(server));
    }

    @Override
    public CompletableFuture<Load> load() {
        return call(Server::load);
    }

    public boolean isTicking() {
        return ticker.isAlive();
    }

    @Override
    public void awaitEnd() throws InterruptedException {
        ticker.join();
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
    public Vitals vitals() {
        return server.vitals();
    }

    /** Saves, says goodbye and closes the world. Throws a {@link TerraceException} if the last save failed. */
    @Override
    public synchronized void close() {
        if (stopping) {
            return;
        }
        stopping = true;
        try {
            ticker.join();
            server.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            endpoints.forEach(WebSocketEndpoint::close);
            release(recorder);
        }
    }

    private void release(@Nullable Recorder recording) {
        reads.shutdownNow();
        logins.shutdownNow();
        commits.shutdown();
        if (recording != null) {
            recording.close();
        }
        store.close();
    }

    private void commit(Runnable work) {
        commits.execute(() -> {
            long beforeNanos = System.nanoTime();
            work.run();
            commitWatcher.accept(System.nanoTime() - beforeNanos);
        });
    }

    /** Half as many threads as there are processors. They end when idle, as a node may run many servers. */
    private static ExecutorService workers(String name, int leastThreads) {
        int threads = Math.max(leastThreads, Runtime.getRuntime().availableProcessors() / 2);
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new DefaultThreadFactory(name));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private void run() {
        TickTimer timer = new TickTimer();
        long dueNanos = startNanos;
        while (!stopping) {
            long nowNanos = System.nanoTime();
            if (dueNanos - nowNanos > 0) {
                LockSupport.parkNanos(dueNanos - nowNanos);
                continue;
            }
            long lostTicks = nowNanos - dueNanos > MAX_BACKLOG_NANOS ? (nowNanos - dueNanos) / TICK_NANOS : 0;
            dueNanos += (lostTicks + 1) * TICK_NANOS;
            if (sharesClock) {
                server.skip(lostTicks);
            }
            timer.start();
            try {
                server.tick(timer);
            } catch (RuntimeException e) {
                LOG.error("A tick failed", e);
            }
            tickWatcher.accept(timer.end());
        }
    }
}
