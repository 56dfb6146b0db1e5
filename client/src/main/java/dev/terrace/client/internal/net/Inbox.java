package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Messages;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Parses messages on the network's thread, and holds them for the frame thread. */
public final class Inbox implements Link.Listener {
    /** A message, with its size as it arrived. The end of the link comes as a goodbye. */
    public record Arrival(Wire.ServerMessage message, int sizeBytes) {}

    private final Queue<Arrival> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private volatile boolean ended;

    @Override
    public void onMessage(byte[] message) {
        if (ended) {
            return;
        }
        if (unreadBytes.addAndGet(message.length) > ClientLimits.MAX_UNREAD_BYTES) {
            onClosed("the client fell too far behind the server");
            return;
        }
        try {
            arrivals.add(new Arrival(Messages.fromServer(message), message.length));
        } catch (TerraceException e) {
            onClosed("the server broke the protocol: " + e.getMessage());
        }
    }

    @Override
    public void onClosed(String reason) {
        ended = true;
        Wire.Goodbye goodbye = Wire.Goodbye.newBuilder().setReason(reason).build();
        arrivals.add(
                new Arrival(Wire.ServerMessage.newBuilder().setGoodbye(goodbye).build(), 0));
    }

    public @Nullable Arrival poll() {
        Arrival arrival = arrivals.poll();
        if (arrival != null) {
            unreadBytes.addAndGet(-arrival.sizeBytes());
        }
        return arrival;
    }
}
