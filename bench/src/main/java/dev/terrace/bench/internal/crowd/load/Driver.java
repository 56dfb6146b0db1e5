package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs all bots on the caller's thread. Their steps are spread evenly in time, as those of strangers are. */
public final class Driver implements AutoCloseable {
    public static final int STEP_MS = 200;

    private static final long NANOS_PER_MS = 1_000_000;
    private static final int MAX_UNFINISHED_BYTES = 4 << 20;

    /** Shares no factor with {@link #STEP_MS}, so that bots that join together step at all times. */
    private static final int PHASE_STRIDE_MS = 77;

    private final InetSocketAddress server;
    private final Function<Seat, Dialect> dialects;
    private final Ground ground;
    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(MAX_UNFINISHED_BYTES);
    private final List<Bot> bots = new ArrayList<>();
    private final List<List<Bot>> byPhaseMs =
            Stream.<List<Bot>>generate(ArrayList::new).limit(STEP_MS).toList();
    private final Queue<Walker> waiting = new ArrayDeque<>();
    private Tally tally = new Tally();
    private long steppedMs = System.nanoTime() / NANOS_PER_MS;
    private long readNanos;
    private boolean walking = true;

    public Driver(int loopbackPort, Field field, Function<Seat, Dialect> dialects) throws IOException {
        this.dialects = dialects;
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort);
        ground = new Ground(field);
    }

    /** Opens more rows, and keeps these cells in them for the next bots to connect. */
    public void expect(int[] starts, int endRow) {
        ground.openUpTo(endRow);
        Arrays.stream(starts).forEach(start -> waiting.add(new Walker(ground, start)));
    }

    public int waiting() {
        return waiting.size();
    }

    /** Connects up to so many of those that are expected. */
    public void connect(int count) throws IOException {
        for (int i = 0; i < count && !waiting.isEmpty(); i++) {
            SocketChannel channel = SocketChannel.open(server);
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            Sightings sightings = new Sightings(ground.field(), this::countMoveTo);
            Bot bot = new Bot(bots.size(), channel, waiting.remove(), sightings, dialects);
            channel.register(selector, SelectionKey.OP_READ, bot);
            byPhaseMs.get(bots.size() * PHASE_STRIDE_MS % STEP_MS).add(bot);
            bots.add(bot);
            bot.dialect().greet();
        }
    }

    public int connected() {
        return bots.size();
    }

    public int playing() {
        return (int) bots.stream().filter(bot -> bot.dialect().isPlaying()).count();
    }

    public void setWalking(boolean walking) {
        this.walking = walking;
    }

    public void run(long durationMs) throws IOException {
        long endNanos = System.nanoTime() + durationMs * NANOS_PER_MS;
        for (long nowNanos = System.nanoTime(); endNanos - nowNanos > 0; nowNanos = System.nanoTime()) {
            stepThoseDue(nowNanos);
            // A driver that slept in the selector would have to be woken by the server's writes, at the server's cost.
            if (selector.selectNow(this::read) == 0) {
                LockSupport.parkNanos(NANOS_PER_MS);
            }
        }
    }

    /** What has happened since the last call. */
    public Tally takeTally() {
        Tally taken = tally;
        taken.end();
        tally = new Tally();
        return taken;
    }

    public double meanInView() {
        return bots.stream()
                .mapToInt(bot -> bot.sightings().cells().size())
                .average()
                .orElse(0);
    }

    /** How many players are held to be where none is, or are missing from a view. At rest it must be 0. */
    public long wrongSightings() {
        IntSet occupied =
                IntOpenHashSet.toSet(bots.stream().mapToInt(bot -> bot.walker().cell()));
        long wrong = 0;
        for (Bot bot : bots) {
            IntSet seen = new IntOpenHashSet(bot.sightings().cells());
            wrong += bot.sightings().cells().size()
                    - seen.intStream().filter(occupied::contains).count();
            if (ground.field().pillarPercent() == 0) {
                wrong += bots.stream()
                        .filter(other -> mustSee(bot, other)
                                && !seen.contains(other.walker().cell()))
                        .count();
            }
        }
        return wrong;
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    private static boolean mustSee(Bot bot, Bot other) {
        return !bot.equals(other)
                && bot.dialect()
                        .mustShow(
                                other.walker().x() - bot.walker().x(),
                                other.walker().y() - bot.walker().y());
    }

    private void stepThoseDue(long nowNanos) {
        long nowMs = nowNanos / NANOS_PER_MS;
        for (long ms = Math.max(steppedMs, nowMs - STEP_MS) + 1; walking && ms <= nowMs; ms++) {
            for (Bot bot : byPhaseMs.get(Math.floorMod(ms, STEP_MS))) {
                if (bot.step(nowNanos)) {
                    tally.countStep();
                }
            }
        }
        steppedMs = nowMs;
    }

    private void read(SelectionKey key) {
        readNanos = System.nanoTime();
        try {
            tally.countBytes(((Bot) key.attachment()).read(buffer));
        } catch (IOException e) {
            throw new TerraceException("a bot cannot read: " + e.getMessage(), e);
        }
    }

    private void countMoveTo(int cell) {
        tally.countMove(readNanos - ground.enteredNanos(cell));
    }
}
