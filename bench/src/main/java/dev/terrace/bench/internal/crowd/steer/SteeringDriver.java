package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.bench.internal.crowd.load.BotSocket;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Runs all bots on the caller's thread. Their commands are spread evenly over each tick. */
public final class SteeringDriver implements AutoCloseable {
    /** How many bots note all that they are told, and how many more have a slow link and do so too. */
    private static final int WATCHERS = 4;

    private static final int JOINING_AT_A_TIME = 100;
    private static final long NANOS_PER_MS = 1_000_000;
    private static final int BUFFER_BYTES = 4 << 20;

    private final InetSocketAddress server;
    private final SteeringLoad load;
    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final List<SocketChannel> channels = new ArrayList<>();
    private final List<SteeringBot> bots = new ArrayList<>();

    /** These read only so much in each millisecond, and what they leave queues in the kernel as it would in a router. */
    private final List<SteeringBot> slowBots = new ArrayList<>();

    private List<Sightings> onFastLinks = List.of();
    private List<Sightings> onSlowLinks = List.of();
    private long doneMs = System.nanoTime() / NANOS_PER_MS;
    private long bytes;
    private boolean moving = true;

    public SteeringDriver(int loopbackPort, SteeringLoad load) throws IOException {
        this.load = load;
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort);
    }

    /** Connects some more of the bots, and returns whether all are playing. */
    public boolean admit() throws IOException {
        long playing = bots.stream().filter(SteeringBot::isPlaying).count();
        while (bots.size() < Math.min(load.players(), playing + JOINING_AT_A_TIME)) {
            connect();
        }
        return playing == load.players();
    }

    public void setMoving(boolean moving) {
        this.moving = moving;
    }

    public void run(long durationMs) throws IOException {
        long endNanos = System.nanoTime() + durationMs * NANOS_PER_MS;
        for (long nowNanos = System.nanoTime(); endNanos - nowNanos > 0; nowNanos = System.nanoTime()) {
            catchUp(nowNanos);
            // The driver polls, because waking it from a blocking select would add to the cost of the server's writes.
            if (selector.selectNow(this::read) == 0) {
                LockSupport.parkNanos(NANOS_PER_MS);
            }
        }
    }

    /** The bytes that the bots on fast links have read, with the protocol's framing but not TCP's, for each of them. */
    public double bytesPerClient() {
        return (double) bytes / (bots.size() - slowBots.size());
    }

    public double meanInView() {
        return bots.stream().mapToInt(SteeringBot::othersInView).average().orElse(0);
    }

    /** Has a few bots note all that they are told from now on. */
    public void watch() {
        onFastLinks = bots.stream().limit(WATCHERS).map(SteeringBot::watch).toList();
        onSlowLinks = slowBots.stream().map(SteeringBot::watch).toList();
    }

    /** Checks what the watching bots were told, and returns how late. Call it when all are at rest. */
    public Map<String, Samples> delaysMs() {
        List<PlaceLog> trails = bots.stream().map(SteeringBot::trail).toList();
        Map<String, Samples> delays = new LinkedHashMap<>();
        Function<String, Samples> named = name -> delays.computeIfAbsent(name, unused -> new Samples());
        onFastLinks.forEach(seen -> seen.addDelays(trails, named.apply("near"), named.apply("far")));
        onSlowLinks.forEach(
                seen -> seen.addDelays(trails, named.apply("slow_link_near"), named.apply("slow_link_far")));
        return delays;
    }

    /** Counts the unanswered commands, and the players that a bot misplaces or lacks. It must be 0 when all are at rest. */
    public long faults() {
        return bots.stream()
                .mapToLong(bot -> bot.unanswered() + bot.wrongPlaces(bots))
                .sum();
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel channel : channels) {
            channel.close();
        }
        selector.close();
    }

    private void connect() throws IOException {
        SocketChannel channel = SocketChannel.open(server);
        channels.add(channel);
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
        SteeringBot bot = new SteeringBot(bots.size(), new BotSocket(channel), load);
        // The last to come get the slow links, and so meet the whole crowd at once.
        if (load.slowLinkBytesPerSecond() > 0 && bots.size() >= load.players() - WATCHERS) {
            slowBots.add(bot);
        } else {
            channel.register(selector, SelectionKey.OP_READ, bot);
        }
        bots.add(bot);
    }

    /** Does what has fallen due since the last call, but no more than a tick's worth. */
    private void catchUp(long nowNanos) throws IOException {
        long nowMs = nowNanos / NANOS_PER_MS;
        int dueMs = (int) Math.min(nowMs - doneMs, Protocol.TICK_MS);
        doneMs = nowMs;
        for (long ms = nowMs - dueMs + 1; ms <= nowMs; ms++) {
            for (int i = Math.floorMod(ms, Protocol.TICK_MS); i < bots.size(); i += Protocol.TICK_MS) {
                bots.get(i).tick(moving, nowNanos);
            }
        }
        for (int i = 0; dueMs > 0 && i < slowBots.size(); i++) {
            slowBots.get(i).read(buffer, dueMs * load.slowLinkBytesPerSecond() / 1000);
        }
    }

    private void read(SelectionKey key) {
        try {
            bytes += ((SteeringBot) key.attachment()).read(buffer, BUFFER_BYTES);
        } catch (IOException e) {
            throw new TerraceException("a bot cannot read: " + e.getMessage(), e);
        }
    }
}
