package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.WebSocketLink;
import java.util.concurrent.atomic.AtomicLong;

/** The server's end of a WebSocket. It sends through its event loop's {@link BatchWriter}. */
final class BatchedLink implements Link {
    private final DirectWriter socket;
    private final WebSocketLink plain;
    private final BatchWriter writer;
    private final AtomicLong gatheredBytes = new AtomicLong();
    private volatile boolean backlogged;

    BatchedLink(DirectWriter socket, WebSocketLink plain, BatchWriter writer) {
        this.socket = socket;
        this.plain = plain;
        this.writer = writer;
    }

    @Override
    public void send(byte[] message) {
        gatheredBytes.addAndGet(message.length);
        writer.add(() -> {
            writer.write(message, socket);
            backlogged = socket.isBacklogged();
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
