package dev.terrace.bench.internal.crowd.load;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;

/**
 * Runs bots against a stepped server in this process. They read their messages only between ticks, so that the time of a
 * tick is the server's alone.
 */
public final class SteppedDriver {
    private static final int STEP_TICKS = LoadDriver.STEP_MS / Protocol.TICK_MS;

    private final CellReservations reservations;
    private final List<LoadBot> bots = new ArrayList<>();
    private final List<Inbox> inboxes = new ArrayList<>();
    private long tick;
    private long bytes;

    /** Connects a bot for each start. {@code protocols} must make ones that take whole messages. */
    public SteppedDriver(
            Link.Dialer dialer, CrowdField field, int[] starts, Function<BotContext, BotProtocol> protocols) {
        reservations = new CellReservations(field);
        reservations.openUpTo(field.heightCells());
        for (int start : starts) {
            Inbox inbox = new Inbox();
            Link link = dialer.dial(inbox);
            LoadBot bot = new LoadBot(
                    bots.size(),
                    message -> link.send(BotProtocol.take(message)),
                    new RandomWalk(reservations, start),
                    new SeenPlayers(field, cell -> {}),
                    protocols);
            inboxes.add(inbox);
            bots.add(bot);
            bot.protocol().greet();
        }
    }

    /** Has each bot read what the last tick sent it. */
    public void read() {
        for (int i = 0; i < bots.size(); i++) {
            for (byte[] message; (message = inboxes.get(i).messages.poll()) != null; ) {
                bytes += message.length;
                bots.get(i).protocol().read(ByteBuffer.wrap(message));
            }
        }
    }

    /** Has the bots whose turn it is take a step. Call it once before each tick in which they walk. */
    public void step() {
        for (int i = (int) (tick++ % STEP_TICKS); i < bots.size(); i += STEP_TICKS) {
            bots.get(i).step(0);
        }
    }

    public boolean areAllPlaying() {
        return bots.stream().allMatch(bot -> bot.protocol().isPlaying());
    }

    /** The size of all messages that the bots have read, without any framing. */
    public long bytes() {
        return bytes;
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

    private static final class Inbox implements Link.Listener {
        private final Queue<byte[]> messages = new ArrayDeque<>();

        @Override
        public void onMessage(byte[] message) {
            messages.add(message);
        }

        @Override
        public void onClosed(String reason) {}
    }
}
