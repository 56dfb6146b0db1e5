package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Messages;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Parses messages on the network's thread, and holds them for the frame thread. It acknowledges the bulk stream as that
 * arrives, because the server would take a slow frame for a slow link.
 */
public final class Inbox implements Link.Listener {
    /** A message, with its size as it arrived. The end of the link comes as a goodbye. */
    public record Arrival(Wire.ServerMessage message, int sizeBytes) {}

    private final Queue<Arrival> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private volatile boolean ended;
    private final AtomicLong receivedBulkBytes = new AtomicLong();
    private final AtomicLong acknowledgedBulkBytes = new AtomicLong();
    private volatile @Nullable Link link;

    /** Says where acknowledgements go. */
    public void answerOn(Link link) {
        this.link = link;
    }

    @Override
    public void onMessage(byte[] message) {
        if (ended) {
            return;
        }
        if (unreadBytes.addAndGet(message.length) > ClientLimits.MAX_UNREAD_BYTES) {
            end("the client fell too far behind the server", true);
            return;
        }
        try {
            Wire.ServerMessage parsed = Messages.fromServer(message);
            arrivals.add(new Arrival(parsed, message.length));
            receivedBulkBytes.addAndGet(parsed.getBulk().size());
            acknowledge();
        } catch (TerraceException e) {
            end("the server broke the protocol: " + e.getMessage(), false);
        }
    }

    @Override
    public void onClosed(String reason) {
        end(reason, true);
    }

    private void end(String reason, boolean mayResume) {
        ended = true;
        Wire.Goodbye goodbye = Wire.Goodbye.newBuilder()
                .setReason(reason)
                .setMayResume(mayResume)
                .build();
        arrivals.add(
                new Arrival(Wire.ServerMessage.newBuilder().setGoodbye(goodbye).build(), 0));
    }

    public @Nullable Arrival poll() {
        Arrival arrival = arrivals.poll();
        if (arrival != null) {
            unreadBytes.addAndGet(-arrival.sizeBytes());
            acknowledge();
        }
        return arrival;
    }

    /** While frames lag far behind it holds back, which pauses the stream. It takes no lock, as a local link has its own. */
    private void acknowledge() {
        Link server = link;
        long received = receivedBulkBytes.get();
        if (server != null
                && unreadBytes.get() <= ClientLimits.MAX_UNREAD_BYTES / 2
                && acknowledgedBulkBytes.getAndAccumulate(received, Math::max) < received) {
            server.send(Wire.ClientMessage.newBuilder()
                    .setReceivedBulkBytes(received)
                    .build()
                    .toByteArray());
        }
    }
}
