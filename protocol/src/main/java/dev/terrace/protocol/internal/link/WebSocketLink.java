package dev.terrace.protocol.internal.link;

import dev.terrace.world.TerraceException;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.util.Objects;

/** A link over a Netty channel whose WebSocket handshake is done. */
public final class WebSocketLink implements Link {
    /** How long a closing link waits for the other end to take what is queued. */
    public static final long CLOSE_TIMEOUT_MS = 1_000;

    private final Channel channel;

    public WebSocketLink(Channel channel) {
        this.channel = channel;
        // With the mark out of reach, the distance to it measures the queue.
        channel.config().setWriteBufferWaterMark(new WriteBufferWaterMark(Integer.MAX_VALUE, Integer.MAX_VALUE));
    }

    /** Starts to hand messages on. Call it on the channel's event loop. */
    public void listen(Listener listener, int maxMessageBytes, int silenceLimitSeconds) {
        channel.pipeline().addFirst(new KeepAlive(silenceLimitSeconds));
        channel.pipeline().addLast(new WebSocketFrameAggregator(maxMessageBytes), new Receiver(listener));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches the receiver, which closes the link.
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

    private static final class Receiver extends SimpleChannelInboundHandler<WebSocketFrame> {
        private final Listener listener;
        private String closeReason = "the connection was closed";

        Receiver(Listener listener) {
            this.listener = listener;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
            if (!(frame instanceof BinaryWebSocketFrame)) {
                throw new TerraceException("Terrace speaks binary WebSocket messages only");
            }
            listener.onMessage(ByteBufUtil.getBytes(frame.content()));
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // channelInactive follows.
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            closeReason = Objects.requireNonNullElse(cause.getMessage(), closeReason);
            context.close();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            listener.onClosed(closeReason);
        }
    }
}
