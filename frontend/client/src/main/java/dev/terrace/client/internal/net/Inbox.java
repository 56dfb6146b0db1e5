package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses messages on the network's thread, and holds them for the frame thread. It acknowledges them as they
 * arrive, because the server would take a slow frame for a slow link.
 */
public final class Inbox implements Link.Listener {
    /** A message, with its size as it arrived. The end of the link comes as a goodbye. */
    public record Arrival(Wire.ServerMessage message, int sizeBytes) {}

    /** A parsed message can take many times its bytes, so a longer backlog waits as bytes and is parsed again. */
    private static final int MAX_PARSED_BYTES = 256 << 10;

    private final Queue<Supplier<Arrival>> arrivals = new LinkedBlockingDeque<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private volatile boolean ended;
    private final AtomicLong receivedBulkBytes = new AtomicLong();

    /** The end of the last piece that needs an acknowledgement. */
    private volatile long dueBulkBytes;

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
        long backlogBytes = unreadBytes.addAndGet(message.length + MemoryBudget.OVERHEAD_BYTES);
        if (backlogBytes > ClientLimits.MAX_UNREAD_BYTES) {
            end("the client fell too far behind the server", true);
            return;
        }
        Link server = link;
        if (server != null && server.queuedBytes() > ClientLimits.MAX_UNSENT_BYTES) {
            end("the server does not read", true);
            return;
        }
        try {
            Wire.ServerMessage parsed = MessageParser.fromServer(message);
            int sizeBytes = message.length;
            arrivals.add(
                    backlogBytes <= MAX_PARSED_BYTES
                            ? () -> new Arrival(parsed, sizeBytes)
                            : () -> new Arrival(MessageParser.fromServer(message), sizeBytes));
            long received = receivedBulkBytes.addAndGet(parsed.getBulk().size());
            if (!parsed.getBulk().isEmpty() && !parsed.getBulkNeedsNoAck()) {
                dueBulkBytes = received;
            }
            acknowledge();
            if (server != null && parsed.getWantsReceipt()) {
                server.send(
                        Wire.ClientMessage.newBuilder().setReceipt(true).build().toByteArray());
            }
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
        unreadBytes.addAndGet(MemoryBudget.OVERHEAD_BYTES);
        arrivals.add(() ->
                new Arrival(Wire.ServerMessage.newBuilder().setGoodbye(goodbye).build(), 0));
    }

    public @Nullable Arrival poll() {
        Supplier<Arrival> next = arrivals.poll();
        if (next == null) {
            return null;
        }
        Arrival arrival = next.get();
        unreadBytes.addAndGet(-arrival.sizeBytes() - MemoryBudget.OVERHEAD_BYTES);
        acknowledge();
        return arrival;
    }

    /**
     * Acknowledges the bulk data that has arrived, unless much of it is still unread, which makes the server pause. It
     * takes no lock, since a local link calls it while holding its own.
     */
    private void acknowledge() {
        Link server = link;
        long received = dueBulkBytes;
        if (server != null
                && unreadBytes.get() <= ClientLimits.MAX_UNREAD_BYTES / 2
                && acknowledgedBulkBytes.getAndAccumulate(received, Math::max) < received) {
            server.send(Wire.ClientMessage.newBuilder()
                    .setReceivedBulkBytes(received)
                    .setBusyMs(server.busyMs())
                    .build()
                    .toByteArray());
        }
    }
}
