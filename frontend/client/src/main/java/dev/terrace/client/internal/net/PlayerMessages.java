package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.wire.Wire;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Sends the player's chat and its game's messages, and sees them through a hand-over between a cluster's nodes. The old
 * server stops reading before the client hears of that, so its goodbye says how many it has read, and the rest go to the new
 * one. Frame thread only.
 */
public final class PlayerMessages {
    private record Item(Consumer<Wire.ClientMessage.Builder> addTo, int sizeBytes) {}

    private final Outbox outbox;
    private final ServerConnection connection;

    /** The latest that were sent on the present link, or during a hand-over those that wait for the next. */
    private final Deque<Item> kept = new ArrayDeque<>();

    private int keptBytes;
    private int sentCount;
    private boolean waiting;

    public PlayerMessages(Outbox outbox, ServerConnection connection) {
        this.outbox = outbox;
        this.connection = connection;
    }

    public void say(String line) {
        add(new Item(message -> message.addChat(line), line.getBytes(StandardCharsets.UTF_8).length));
    }

    public void send(Wire.Property gameMessage) {
        add(new Item(message -> message.addGameMessages(gameMessage), gameMessage.getSerializedSize()));
    }

    /** Without a count, as when a link has dropped, nobody knows what was read, and so nothing is repeated. */
    public void takeGoodbye(Wire.Goodbye goodbye) {
        if (!waiting) {
            int unread = goodbye.hasReadCount() ? sentCount - goodbye.getReadCount() : 0;
            while (kept.size() > Math.max(0, unread)) {
                forgetOldest();
            }
            sentCount = 0;
            waiting = true;
        }
    }

    /** Call it once the player is back in. */
    public void resume() {
        waiting = false;
        sentCount = kept.size();
        kept.forEach(item -> item.addTo().accept(outbox.message()));
    }

    private void add(Item item) {
        if (connection.isLost()) {
            // The player is shown that its connection is lost, and may be away for minutes.
            return;
        }
        kept.add(item);
        keptBytes += item.sizeBytes();
        while (kept.size() > ClientLimits.MAX_KEPT_MESSAGES || keptBytes > ClientLimits.MAX_KEPT_MESSAGE_BYTES) {
            forgetOldest();
        }
        if (!waiting) {
            sentCount++;
            item.addTo().accept(outbox.message());
        }
    }

    private void forgetOldest() {
        keptBytes -= kept.remove().sizeBytes();
    }
}
