package dev.terrace.server.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.Doorkeeper;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server on a world folder, with threads of its own, ticking in real time. Any thread may call it. */
public final class LiveServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** After a longer halt the lost ticks are not made up for, which would make everything race. */
    private static final long MAX_BACKLOG_NANOS = 5 * TICK_NANOS;

    private final ExecutorService reads = Executors.newFixedThreadPool(
            Math.max(2, Runtime.getRuntime().availableProcessors() / 2), new DefaultThreadFactory("terrace-reads"));
    private final ExecutorService commits =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("terrace-commits"));
    private final List<WebSocketEndpoint> endpoints = new ArrayList<>();
    private final ExecutorService logins = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2), new DefaultThreadFactory("terrace-logins"));
    private final Doorkeeper doorkeeper;
    private final @Nullable Recorder recorder;
    private final WorldStore store;
    private final Server server;
    private final Thread ticker;
    private volatile boolean stopping;
    private volatile LongConsumer tickWatcher = nanos -> {};
    private volatile LongConsumer commitWatcher = nanos -> {};

    /** Opens the world and starts to tick. Nobody can connect until {@link #listen} or {@link #localDialer}. */
    public LiveServer(WorldFolder world, Game game) {
        this(world, game, null);
    }

    /** The same, and records every tick in a new file unless that is null. */
    public LiveServer(WorldFolder world, Game game, @Nullable Path recording) {
        WorldSettings settings = world.settings();
        doorkeeper = new Doorkeeper(settings);
        store = world.open();
        Recorder opened = null;
        try {
            opened = recording == null ? null : new Recorder(recording);
            server = new Server(new ServerSetup(store, settings, reads, this::commit, logins, game, opened));
        } catch (RuntimeException e) {
            release(opened);
            throw e;
        }
        recorder = opened;
        ticker = new Thread(this::run, "terrace-tick");
        ticker.start();
    }

    /** Lets players in over WebSockets on a loopback address, and returns the address to give them. */
    public String listen(InetSocketAddress address) {
        if (!address.isUnresolved() && !address.getAddress().isLoopbackAddress()) {
            throw new TerraceException(address.getHostString()
                    + " is beyond loopback, where passwords need TLS; give a certificate, or allow plaintext");
        }
        return listenInPlaintext(address);
    }

    /** The same on any address. */
    public String listenInPlaintext(InetSocketAddress address) {
        return open(address, null);
    }

    /** The same with TLS, from PEM files. */
    public String listen(InetSocketAddress address, Path certificate, Path key) {
        return open(address, Tls.forServer(certificate, key));
    }

    private synchronized String open(InetSocketAddress address, @Nullable SslContext tls) {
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

    /** Waits until it is closed, and closes it if the process is told to end. */
    public void runUntilStopped() throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::closeAtExit, "terrace-stop"));
        ticker.join();
    }

    /** Tells a watcher, on the tick thread, how many nanoseconds each tick took. */
    public void watchTicks(LongConsumer watcher) {
        tickWatcher = watcher;
    }

    /** Tells a watcher, on the thread that commits, how many nanoseconds each commit took. */
    public void watchCommits(LongConsumer watcher) {
        commitWatcher = watcher;
    }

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
            long startNanos = System.nanoTime();
            work.run();
            commitWatcher.accept(System.nanoTime() - startNanos);
        });
    }

    private void closeAtExit() {
        try {
            close();
        } catch (TerraceException e) {
            LOG.error("{}", e.getMessage());
        }
    }

    private void run() {
        TickTimer timer = new TickTimer();
        long dueNanos = System.nanoTime();
        while (!stopping) {
            long nowNanos = System.nanoTime();
            if (dueNanos - nowNanos > 0) {
                LockSupport.parkNanos(dueNanos - nowNanos);
                continue;
            }
            dueNanos = (nowNanos - dueNanos > MAX_BACKLOG_NANOS ? nowNanos : dueNanos) + TICK_NANOS;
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
