package dev.terrace.scenario.internal.stepped;

import dev.terrace.protocol.internal.link.Link;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One direction of a stepped link: messages queue for its bandwidth, and then take its latency to arrive. */
final class SimulatedLink implements Link {
    /** A message on its way. One with no bytes marks the end of the link. */
    private static final class Message {
        final byte @Nullable [] bytes;
        long dueTick;

        Message(byte @Nullable [] bytes) {
            this.bytes = bytes;
        }
    }

    private final int latencyTicks;
    private final Queue<Message> queued = new ArrayDeque<>();
    private final Queue<Message> travelling = new ArrayDeque<>();
    private int bytesPerTick;
    private long queuedBytes;
    private long carriedOfFirst;
    private long tick;
    private boolean closed;

    SimulatedLink(int latencyTicks, int bytesPerTick) {
        this.latencyTicks = latencyTicks;
        this.bytesPerTick = bytesPerTick;
    }

    @Override
    public void send(byte[] message) {
        if (!closed) {
            queued.add(new Message(message));
            queuedBytes += message.length;
        }
    }

    @Override
    public long queuedBytes() {
        return queuedBytes;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            queued.add(new Message(null));
        }
    }

    void setBytesPerTick(int bytesPerTick) {
        this.bytesPerTick = bytesPerTick;
    }

    boolean isEmpty() {
        return queued.isEmpty() && travelling.isEmpty();
    }

    /** Lets one tick pass, and hands on what arrives in it. */
    void tick(Listener receiver) {
        tick++;
        carriedOfFirst += bytesPerTick;
        for (Message first; (first = queued.peek()) != null && sizeOf(first) <= carriedOfFirst; ) {
            carriedOfFirst -= sizeOf(first);
            queuedBytes -= sizeOf(first);
            first.dueTick = tick + latencyTicks;
            travelling.add(queued.remove());
        }
        if (queued.isEmpty()) {
            carriedOfFirst = 0;
        }
        while (!travelling.isEmpty() && travelling.peek().dueTick <= tick) {
            byte[] bytes = travelling.remove().bytes;
            if (bytes == null) {
                receiver.onClosed("the connection was closed");
            } else {
                receiver.onMessage(bytes);
            }
        }
    }

    private static int sizeOf(Message message) {
        return message.bytes == null ? 0 : message.bytes.length;
    }
}
