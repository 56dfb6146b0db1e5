package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.TerraceException;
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

/**
 * Runs all bots on the caller's thread. Their steps are spread evenly in time, as those of independent players would
 * be.
 */
public final class LoadDriver implements AutoCloseable {
    private record Connection(BotSocket socket, LoadBot bot) {}

    public static final int STEP_MS = 200;

    private static final long NANOS_PER_MS = 1_000_000;
    private static final int MAX_UNFINISHED_BYTES = 4 << 20;

    /**
     * The offset between the step times of successive bots. It shares no factor with {@link #STEP_MS}, so that bots
     * that join together step at different times.
     */
    private static final int PHASE_STRIDE_MS = 77;

    private final InetSocketAddress server;
    private final Function<BotContext, BotProtocol> protocols;
    private final CellReservations reservations;
    private final Selector selector = Selector.open();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(MAX_UNFINISHED_BYTES);
    private final List<LoadBot> bots = new ArrayList<>();
    private final List<List<LoadBot>> byPhaseMs =
            Stream.<List<LoadBot>>generate(ArrayList::new).limit(STEP_MS).toList();
    private final Queue<RandomWalk> waiting = new ArrayDeque<>();
    private LoadCounts counts = new LoadCounts();
    private long steppedMs = System.nanoTime() / NANOS_PER_MS;
    private long readNanos;
    private boolean walking = true;

    public LoadDriver(int loopbackPort, CrowdField field, Function<BotContext, BotProtocol> protocols)
            throws IOException {
        this.protocols = protocols;
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort);
        reservations = new CellReservations(field);
    }

    /** Opens more rows of the field, and reserves starting cells in them for the next bots to connect. */
    public void expect(int[] starts, int endRow) {
        reservations.openUpTo(endRow);
        Arrays.stream(starts).forEach(start -> waiting.add(new RandomWalk(reservations, start)));
    }

    public int waiting() {
        return waiting.size();
    }

    /** Connects up to {@code count} of the bots that are expected. */
    public void connect(int count) throws IOException {
        for (int i = 0; i < count && !waiting.isEmpty(); i++) {
            SocketChannel channel = SocketChannel.open(server);
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            SeenPlayers seenPlayers = new SeenPlayers(reservations.field(), this::countMoveTo);
            BotSocket socket = new BotSocket(channel);
            LoadBot bot = new LoadBot(bots.size(), socket::write, waiting.remove(), seenPlayers, protocols);
            channel.register(selector, SelectionKey.OP_READ, new Connection(socket, bot));
            byPhaseMs.get(bots.size() * PHASE_STRIDE_MS % STEP_MS).add(bot);
            bots.add(bot);
            bot.protocol().greet();
        }
    }

    public int connected() {
        return bots.size();
    }

    public int playing() {
        return (int) bots.stream().filter(bot -> bot.protocol().isPlaying()).count();
    }

    public long awaitingAnswers() {
        return bots.stream().filter(bot -> bot.protocol().awaitsAnswer()).count();
    }

    public void setWalking(boolean walking) {
        this.walking = walking;
    }

    public void run(long durationMs) throws IOException {
        long endNanos = System.nanoTime() + durationMs * NANOS_PER_MS;
        for (long nowNanos = System.nanoTime(); endNanos - nowNanos > 0; nowNanos = System.nanoTime()) {
            stepThoseDue(nowNanos);
            // The driver polls, because waking it from a blocking select would add to the cost of the server's writes.
            if (selector.selectNow(this::read) == 0) {
                LockSupport.parkNanos(NANOS_PER_MS);
            }
        }
    }

    /** What has happened since the last call. */
    public LoadCounts takeCounts() {
        LoadCounts taken = counts;
        taken.end();
        counts = new LoadCounts();
        return taken;
    }

    public double meanInView() {
        return BotViews.meanInView(bots);
    }

    /** See {@link BotViews#missingTiles}. */
    public long missingTiles() {
        return BotViews.missingTiles(bots, reservations.field());
    }

    /** See {@link BotViews#wrongPositions}. */
    public long wrongPositions() {
        return BotViews.wrongPositions(bots, reservations.field());
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    private void stepThoseDue(long nowNanos) {
        long nowMs = nowNanos / NANOS_PER_MS;
        for (long ms = Math.max(steppedMs, nowMs - STEP_MS) + 1; walking && ms <= nowMs; ms++) {
            for (LoadBot bot : byPhaseMs.get(Math.floorMod(ms, STEP_MS))) {
                if (bot.step(nowNanos)) {
                    counts.countStep();
                }
            }
        }
        steppedMs = nowMs;
    }

    private void read(SelectionKey key) {
        readNanos = System.nanoTime();
        try {
            Connection connection = (Connection) key.attachment();
            counts.countBytes(connection.socket().read(buffer, connection.bot().protocol()));
        } catch (IOException e) {
            throw new TerraceException("a bot cannot read: " + e.getMessage(), e);
        }
    }

    private void countMoveTo(int cell) {
        counts.countMove(readNanos - reservations.enteredNanos(cell));
    }
}
