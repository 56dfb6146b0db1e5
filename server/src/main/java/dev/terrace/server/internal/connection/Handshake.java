package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.WebSocketLink;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** Takes a new channel through the WebSocket handshake within a time limit, and then gives way to its link. */
final class Handshake extends ChannelInboundHandlerAdapter {
    private static final int MAX_REQUEST_BYTES = 16 << 10;
    private static final WebSocketServerProtocolConfig CONFIG = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath("/")
            .checkStartsWith(true)
            .withUTF8Validator(false)
            .maxFramePayloadLength(Protocol.MAX_CLIENT_MESSAGE_BYTES)
            .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
            .build();

    private final Runnable whenOpen;
    private final ScheduledFuture<?> deadline;

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing has been set up for it yet.
    private Handshake(Channel channel, Runnable whenOpen) {
        this.whenOpen = whenOpen;
        // From the start, not from the last byte, or a trickle could hold a connection for ever.
        deadline = channel.eventLoop()
                .schedule(
                        () -> {
                            channel.close();
                        },
                        (long) ServerLimits.HELLO_TIMEOUT_TICKS * Protocol.TICK_MS,
                        TimeUnit.MILLISECONDS);
    }

    static void start(Channel channel, Doorkeeper doorkeeper, Runnable whenOpen) {
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        new HttpObjectAggregator(MAX_REQUEST_BYTES),
                        new OriginCheck(doorkeeper),
                        new WebSocketServerProtocolHandler(CONFIG),
                        new Handshake(channel, whenOpen));
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
            whenOpen.run();
            context.pipeline().remove(this);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        deadline.cancel(false);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing has been set up for it yet.
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    private static final class OriginCheck extends ChannelInboundHandlerAdapter {
        private final Doorkeeper doorkeeper;

        OriginCheck(Doorkeeper doorkeeper) {
            this.doorkeeper = doorkeeper;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The listener closes the channel either way.
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (message instanceof FullHttpRequest request
                    && !doorkeeper.allowsOrigin(
                            request.headers().get(HttpHeaderNames.ORIGIN),
                            request.headers().get(HttpHeaderNames.HOST))) {
                request.release();
                context.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.FORBIDDEN))
                        .addListener(ChannelFutureListener.CLOSE);
            } else {
                context.fireChannelRead(message);
            }
        }
    }
}
