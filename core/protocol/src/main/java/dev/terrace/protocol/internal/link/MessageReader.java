package dev.terrace.protocol.internal.link;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.Errors;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import java.io.ByteArrayOutputStream;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Turns a channel's WebSocket frames into whole messages for a listener. Netty's decoder and aggregator have one fixed
 * limit and do not say what they hold, so this counts the bytes that go into the decoder and joins fragments itself.
 * That lets the listener judge a message before it is whole.
 */
final class MessageReader extends SimpleChannelInboundHandler<WebSocketFrame> {
    private static final int MAX_SHORT_PAYLOAD_BYTES = 125;
    private static final int SHORT_HEAD_BYTES = 2;
    private static final int MASK_BYTES = 4;
    private static final int MAX_HEAD_BYTES = SHORT_HEAD_BYTES + Long.BYTES + MASK_BYTES;

    private final Link.Listener listener;
    private final PingResponder pings;
    private final int maxMessageBytes;
    private final boolean framesAreMasked;
    private @Nullable ByteArrayOutputStream fragments;
    private int undecodedBytes;

    /** The most that the decoder has held since it was last empty. Its buffer keeps that size until then. */
    private int peakUndecodedBytes;

    private long secondStartNanos = System.nanoTime();
    private int smallFrames;
    private boolean discarding;
    private String closeReason = "the connection was closed";

    private MessageReader(Channel channel, Link.Listener listener, int maxMessageBytes) {
        this.listener = listener;
        this.maxMessageBytes = maxMessageBytes;
        pings = new PingResponder(channel);
        // Only a client masks its frames, and only a server's channels have a parent.
        framesAreMasked = channel.parent() != null;
    }

    /** Call it on the event loop, as the handshake ends and before any frame is read. */
    static void install(Channel channel, Link.Listener listener, int maxMessageBytes) {
        MessageReader reader = new MessageReader(channel, listener, maxMessageBytes);
        ChannelPipeline pipeline = channel.pipeline();
        String decoder = pipeline.context(WebSocket13FrameDecoder.class).name();
        pipeline.addBefore(decoder, null, reader.new ByteCounter()).addAfter(decoder, null, reader);
    }

    /** Netty's protocol handler, which comes next, answers a closing frame. */
    @Override
    public boolean acceptInboundMessage(Object message) {
        return message instanceof WebSocketFrame && !(message instanceof CloseWebSocketFrame);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        int payloadBytes = frame.content().readableBytes();
        undecodedBytes = Math.max(0, undecodedBytes - headBytes(payloadBytes) - payloadBytes);
        if (discarding) {
            return;
        }
        if (frame instanceof TextWebSocketFrame) {
            throw new TerraceException("Terrace speaks binary WebSocket messages only");
        } else if (frame instanceof PingWebSocketFrame ping) {
            countSmallFrame();
            pings.answer(ping);
        } else if (frame instanceof PongWebSocketFrame) {
            countSmallFrame();
        } else if (frame.isFinalFragment() && fragments == null) {
            listener.onMessage(ByteBufUtil.getBytes(frame.content()));
        } else {
            join(ByteBufUtil.getBytes(frame.content()), frame.isFinalFragment());
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // channelInactive follows.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Errors.reportIfError(cause);
        if (!discarding) {
            closeReason = Objects.requireNonNullElse(cause.getMessage(), closeReason);
        }
        discard();
        context.channel().close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        listener.onClosed(closeReason);
        context.fireChannelInactive();
    }

    private void join(byte[] fragment, boolean last) {
        if (!last && fragment.length <= MAX_SHORT_PAYLOAD_BYTES) {
            countSmallFrame();
        }
        ByteArrayOutputStream joined = Objects.requireNonNullElseGet(fragments, ByteArrayOutputStream::new);
        WorldLimits.checkRange("a message's size in bytes", (long) joined.size() + fragment.length, 0, maxMessageBytes);
        joined.writeBytes(fragment);
        fragments = last ? null : joined;
        if (last) {
            listener.onMessage(joined.toByteArray());
        }
    }

    /** Limits the rate of small frames, as a flood of them would keep the network thread from every other link. */
    private void countSmallFrame() {
        long nowNanos = System.nanoTime();
        if (nowNanos - secondStartNanos > TimeUnit.SECONDS.toNanos(1)) {
            secondStartNanos = nowNanos;
            smallFrames = 0;
        }
        if (++smallFrames > Protocol.MAX_SMALL_FRAMES_PER_SECOND) {
            throw new TerraceException("the other end sent more than " + Protocol.MAX_SMALL_FRAMES_PER_SECOND
                    + " pings, pongs or short fragments in a second");
        }
    }

    private int headBytes(int payloadBytes) {
        int lengthBytes = payloadBytes <= MAX_SHORT_PAYLOAD_BYTES
                ? 0
                : payloadBytes <= Character.MAX_VALUE ? Character.BYTES : Long.BYTES;
        return SHORT_HEAD_BYTES + lengthBytes + (framesAreMasked ? MASK_BYTES : 0);
    }

    private void reportRead() {
        peakUndecodedBytes = undecodedBytes == 0 ? 0 : Math.max(peakUndecodedBytes, undecodedBytes);
        int joinedBytes = fragments == null ? 0 : fragments.size();
        int heldBytes = Math.max(joinedBytes + undecodedBytes, peakUndecodedBytes);
        if (!discarding && !listener.onRead(Math.max(0, heldBytes - MAX_HEAD_BYTES))) {
            discard();
        }
    }

    private void discard() {
        discarding = true;
        fragments = null;
    }

    /** Stands before the decoder, and after any TLS. */
    private final class ByteCounter extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (discarding) {
                ReferenceCountUtil.release(message);
                return;
            }
            undecodedBytes += message instanceof ByteBuf bytes ? bytes.readableBytes() : 0;
            context.fireChannelRead(message);
            reportRead();
        }

        /** TLS answers some records by itself and passes nothing on, and the listener must see those answers pile up. */
        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            reportRead();
            context.fireChannelReadComplete();
        }
    }
}
