package dev.terrace.server.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongConsumer;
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
    private final WorldStore store;
    private final Server server;
    private final Thread ticker;
    private volatile boolean stopping;
    private volatile LongConsumer tickWatcher = nanos -> {};

    /** Opens the world and starts to tick. Nobody can connect until {@link #listen} or {@link #localDialer}. */
    public LiveServer(WorldFolder world, Game game) {
        WorldSettings settings = world.settings();
        store = world.open();
        try {
            server = new Server(new ServerSetup(store, settings, reads, commits, game));
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
        ticker = new Thread(this::run, "terrace-tick");
        ticker.start();
    }

    /** Lets players in over WebSockets, and returns the address to give them. */
    public synchronized String listen(InetSocketAddress address) {
        WebSocketEndpoint endpoint = new WebSocketEndpoint(address, link -> server.accept(link, false));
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
            reads.shutdownNow();
            commits.shutdown();
            store.close();
        }
    }

    private void closeAtExit() {
        try {
            close();
        } catch (TerraceException e) {
            LOG.error("{}", e.getMessage());
        }
    }

    private void run() {
        long dueNanos = System.nanoTime();
        while (!stopping) {
            long nowNanos = System.nanoTime();
            if (dueNanos - nowNanos > 0) {
                LockSupport.parkNanos(dueNanos - nowNanos);
                continue;
            }
            dueNanos = (nowNanos - dueNanos > MAX_BACKLOG_NANOS ? nowNanos : dueNanos) + TICK_NANOS;
            try {
                server.tick();
            } catch (RuntimeException e) {
                LOG.error("A tick failed", e);
            }
            tickWatcher.accept(System.nanoTime() - nowNanos);
        }
    }
}
