package dev.terrace.desktop.internal.window;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A client that has joined a server, with the threads that unpack and mesh for it. */
public final class JoinedClient implements AutoCloseable {
    private static final int MAX_WORKERS = 4;
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final ExecutorService workers;
    private final ExecutorService imageWorkers;
    private final GameClient client;
    private List<String> greetings = List.of();

    private JoinedClient(Link.Dialer dialer, String name, LoginIdentity identity, ContentCache cache) {
        int threads = Math.max(1, Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors() - 1));
        workers = Executors.newFixedThreadPool(threads, new DefaultThreadFactory("terrace-chunks", true));
        imageWorkers = Executors.newFixedThreadPool(threads, new DefaultThreadFactory("terrace-images", true));
        client = new GameClient(
                dialer,
                new ClientSetup(name, cache, workers, System::nanoTime, true, identity.password(), identity.keys()));
    }

    /** Waits until the server has placed the player. Throws a {@link TerraceException} if it turns the player away. */
    public static JoinedClient join(Link.Dialer dialer, LoginIdentity identity, ContentCache cache) {
        List<String> notices = new ArrayList<>();
        JoinedClient connection = join(dialer, identity, cache, new ClientEvents() {
            @Override
            public void onNotice(String text) {
                if (notices.size() < PlayLimits.MAX_NOTICES) {
                    notices.add(text);
                }
            }
        });
        connection.greetings = List.copyOf(notices);
        return connection;
    }

    /** Joins with a listener that gets every event from the start of the connection. */
    public static JoinedClient join(
            Link.Dialer dialer, LoginIdentity identity, ContentCache cache, ClientEvents events) {
        Iterator<String> names = identity.namesToTry(dialer.address()).iterator();
        while (true) {
            JoinedClient connection = new JoinedClient(dialer, names.next(), identity, cache);
            connection.client.listen(events);
            String refusal = connection.awaitPlace();
            if (refusal == null) {
                return connection;
            }
            connection.close();
            if (!connection.client.isNameTaken() || !names.hasNext()) {
                throw new TerraceException("cannot join: " + MessageLog.shortened(refusal));
            }
        }
    }

    public GameClient client() {
        return client;
    }

    /** The notices that the server sent during the join, if no listener was given. */
    public List<String> greetings() {
        return greetings;
    }

    public Executor workers() {
        return workers;
    }

    /** The threads that decode images, which would otherwise wait behind every chunk that is still to be meshed. */
    public Executor imageWorkers() {
        return imageWorkers;
    }

    /** Leaves, and gives the workers a moment for their last writes to the cache. */
    @Override
    public void close() {
        client.close();
        imageWorkers.shutdown();
        workers.shutdown();
        try {
            workers.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private @Nullable String awaitPlace() {
        long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(DesktopLimits.JOIN_TIMEOUT_MS);
        while (client.endReason() == null && client.actors().self() == null) {
            if (System.nanoTime() - deadlineNanos > 0) {
                return "the server does not answer";
            }
            LockSupport.parkNanos(POLL_NANOS);
            client.update();
        }
        return client.endReason();
    }
}
