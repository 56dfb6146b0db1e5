package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.WebSocketLink;
import java.util.concurrent.atomic.AtomicLong;

/** The server's end of a WebSocket. It sends through its event loop's {@link BatchWriter}. */
final class BatchedLink implements Link {
    private final DirectChannel channel;
    private final WebSocketLink plain;
    private final BatchWriter writer;
    private final AtomicLong gatheredBytes = new AtomicLong();
    private volatile boolean backlogged;

    BatchedLink(DirectChannel channel, WebSocketLink plain, BatchWriter writer) {
        this.channel = channel;
        this.plain = plain;
        this.writer = writer;
    }

    @Override
    public void send(byte[] message) {
        gatheredBytes.addAndGet(message.length);
        writer.add(() -> {
            backlogged = !channel.writeDirectly(writer.frame(message));
            gatheredBytes.addAndGet(-message.length);
        });
    }

    @Override
    public long queuedBytes() {
        return gatheredBytes.get() + (backlogged ? plain.queuedBytes() : 0);
    }

    @Override
    public void close() {
        writer.add(plain::close);
    }
}
