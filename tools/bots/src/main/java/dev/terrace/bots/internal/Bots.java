package dev.terrace.bots.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A crowd of players on one thread of their own. Any thread may call it. */
public final class Bots implements AutoCloseable {
    /** Half a tick, so that an answer never misses a whole one. */
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS) / 2;
    /** Those who are in keep reading while the rest connect. */
    private static final int CONNECTIONS_PER_FRAME = 25;

    private static final int NUMBERED_ROUNDS = 4;
    private static final int MAX_ROUNDS = NUMBERED_ROUNDS + 2;

    /** A bot's try at a name. It tries again in a next round if another crowd has that. */
    private record Attempt(int number, int round) {}

    /**
     * What kind of crowd it is.
     *
     * @param namePrefix a number follows it
     * @param cache shared by all
     */
    public record Setup(int count, String namePrefix, boolean wander, ContentCache cache, LoginKeyStore keys) {}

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
    private final Map<Bot, Attempt> attempts = new HashMap<>();
    private final Queue<Attempt> toDial = new ArrayDeque<>();
    private final List<String> dialErrors = new ArrayList<>();
    private final CompletableFuture<Void> arrived = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "terrace-bots");
    private volatile boolean stopping;

    /** Throws a {@link TerraceException} if the first cannot connect. The others follow in the background. */
    public Bots(Link.Dialer dialer, Setup setup) {
        this.dialer = dialer;
        this.setup = setup;
        IntStream.rangeClosed(2, setup.count()).forEach(number -> toDial.add(new Attempt(number, 1)));
        dial(new Attempt(1, 1));
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits until each has its surroundings or has failed, but no longer than connecting may take. */
    public void awaitArrival() {
        long timeoutMs = ClientLimits.CONNECT_TIMEOUT_MS + (long) setup.count() * Protocol.TICK_MS;
        arrived.copy().completeOnTimeout(null, timeoutMs, TimeUnit.MILLISECONDS).join();
    }

    public synchronized Report report() {
        List<TrafficTotals> traffic =
                bots.stream().map(bot -> bot.client().traffic()).toList();
        return new Report(
                (int) bots.stream().filter(Bot::hasJoined).count(),
                Stream.concat(dialErrors.stream(), bots.stream().flatMap(bot -> bot.error().stream()))
                        .toList(),
                traffic.stream().mapToLong(TrafficTotals::bytes).sum(),
                traffic.stream().mapToLong(TrafficTotals::chunkBytes).sum(),
                traffic.stream().mapToLong(TrafficTotals::chunksDownloaded).sum(),
                traffic.stream().mapToLong(TrafficTotals::chunksFromCache).sum(),
                traffic.stream().mapToLong(TrafficTotals::wallCells).sum(),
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
        for (Bot bot : bots.stream().filter(each -> each.client().isNameTaken()).toList()) {
            Attempt failed = requireNonNull(attempts.get(bot));
            if (failed.round() < MAX_ROUNDS) {
                bots.remove(bot);
                attempts.remove(bot);
                toDial.add(new Attempt(failed.number(), failed.round() + 1));
            }
        }
        for (int i = 0; i < CONNECTIONS_PER_FRAME && isShort(); i++) {
            try {
                dial(toDial.remove());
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
        return !toDial.isEmpty();
    }

    private void dial(Attempt attempt) {
        ClientSetup client = new ClientSetup(
                nameFor(attempt), setup.cache(), Runnable::run, System::nanoTime, false, "", setup.keys());
        Bot bot = new Bot(new GameClient(dialer, client), setup.wander(), attempt.number());
        bots.add(bot);
        attempts.put(bot, attempt);
    }

    /** The first names are the same in every run, which so finds its players again. Later ones are all but sure to be free. */
    private String nameFor(Attempt attempt) {
        String name = setup.namePrefix() + attempt.number();
        if (attempt.round() > NUMBERED_ROUNDS) {
            return name + "-" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
        }
        return attempt.round() == 1 ? name : name + "-" + attempt.round();
    }
}
