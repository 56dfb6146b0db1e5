package dev.terrace.protocol.internal.link;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;

/** A link over a Netty channel whose WebSocket handshake is done. */
public final class WebSocketLink implements Link {
    /** How long a closing link waits for the other end to take what is queued. */
    public static final long CLOSE_TIMEOUT_MS = 1_000;

    private final Channel channel;

    public WebSocketLink(Channel channel) {
        this.channel = channel;
        // Netty tells only how far the queue is from its high-water mark. With the mark at the maximum, that distance
        // gives the size of the queue.
        channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(Integer.MAX_VALUE, Integer.MAX_VALUE));
    }

    /** Starts to hand messages on. Call it on the channel's event loop. */
    public void listen(Listener listener, int maxMessageBytes, int silenceLimitSeconds) {
        channel.pipeline().addFirst(new KeepAlive(silenceLimitSeconds));
        MessageReader.install(channel, listener, maxMessageBytes);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches the reader, which closes the link.
    public void send(byte[] message) {
        channel.writeAndFlush(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)), channel.voidPromise());
    }

    @Override
    public long queuedBytes() {
        long roomBytes = channel.bytesBeforeUnwritable();
        return channel.isActive() ? Math.max(0, Integer.MAX_VALUE - roomBytes) : 0;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The listener is told when it is closed.
    public void close() {
        channel.close();
    }
}
