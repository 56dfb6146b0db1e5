package dev.terrace.testkit.internal.bots;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.Traffic;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A crowd of players on one thread of their own. Any thread may call it. */
public final class Bots implements AutoCloseable {
    /** Half a tick, so that an answer never misses a whole one. */
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS) / 2;
    /** Those who are in keep reading while the rest connect. */
    private static final int CONNECTIONS_PER_FRAME = 25;

    /**
     * What kind of crowd it is.
     *
     * @param namePrefix a number follows it
     * @param cache shared by all
     */
    public record Setup(int count, String namePrefix, boolean wander, ContentCache cache) {}

    /**
     * Totals over all bots.
     *
     * @param connected those who got onto a map
     * @param errors for each bot that was turned away or cut off, why
     * @param steps cells that the server moved them
     */
    public record Report(
            int connected,
            List<String> errors,
            long bytes,
            long chunkBytes,
            long chunksDownloaded,
            long chunksFromCache,
            long wallCells,
            long steps) {}

    private final Link.Dialer dialer;
    private final Setup setup;
    private final List<Bot> bots = new ArrayList<>();
    private final List<String> dialErrors = new ArrayList<>();
    private final CompletableFuture<Void> arrived = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "terrace-bots");
    private int lastNumber;
    private volatile boolean stopping;

    /** Throws a {@link TerraceException} if the first cannot connect. The others follow in the background. */
    public Bots(Link.Dialer dialer, Setup setup) {
        this.dialer = dialer;
        this.setup = setup;
        bots.add(newBot());
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits until each has its surroundings or has failed, but no longer than connecting may take. */
    public void awaitArrival() {
        long timeoutMs = ClientLimits.CONNECT_TIMEOUT_MS + (long) setup.count() * Protocol.TICK_MS;
        arrived.copy().completeOnTimeout(null, timeoutMs, TimeUnit.MILLISECONDS).join();
    }

    public synchronized Report report() {
        List<Traffic> traffic = bots.stream().map(bot -> bot.client().traffic()).toList();
        return new Report(
                (int) bots.stream().filter(Bot::hasJoined).count(),
                Stream.concat(dialErrors.stream(), bots.stream().flatMap(bot -> bot.error().stream()))
                        .toList(),
                traffic.stream().mapToLong(Traffic::bytes).sum(),
                traffic.stream().mapToLong(Traffic::chunkBytes).sum(),
                traffic.stream().mapToLong(Traffic::chunksDownloaded).sum(),
                traffic.stream().mapToLong(Traffic::chunksFromCache).sum(),
                traffic.stream().mapToLong(Traffic::wallCells).sum(),
                bots.stream().mapToLong(Bot::steps).sum());
    }

    @Override
    public synchronized void close() {
        stopping = true;
        bots.forEach(bot -> bot.client().close());
    }

    private void run() {
        while (!stopping) {
            long startNanos = System.nanoTime();
            frame(startNanos);
            LockSupport.parkNanos(startNanos + FRAME_NANOS - System.nanoTime());
        }
    }

    private synchronized void frame(long nowNanos) {
        if (stopping) {
            return;
        }
        bots.forEach(bot -> bot.update(nowNanos));
        // Another crowd on the same server has the first names.
        bots.removeIf(bot -> bot.client().isNameTaken());
        for (int i = 0; i < CONNECTIONS_PER_FRAME && isShort(); i++) {
            try {
                bots.add(newBot());
            } catch (TerraceException e) {
                dialErrors.add(String.valueOf(e.getMessage()));
            }
        }
        if (!arrived.isDone()
                && !isShort()
                && bots.stream().allMatch(bot -> bot.hasLoaded() || bot.client().endReason() != null)) {
            arrived.complete(null);
        }
    }

    private boolean isShort() {
        return bots.size() + dialErrors.size() < setup.count();
    }

    private Bot newBot() {
        int number = ++lastNumber;
        ClientSetup client =
                new ClientSetup(setup.namePrefix() + number, setup.cache(), Runnable::run, System::nanoTime, false);
        return new Bot(new GameClient(dialer, client), setup.wander(), number);
    }
}
