package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.world.internal.Errors;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.ScheduledFuture;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a new channel through the WebSocket handshake within a time limit, and then leaves its pipeline. */
final class Handshake extends ChannelInboundHandlerAdapter {
    private static final WebSocketServerProtocolConfig CONFIG = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath("/")
            .checkStartsWith(true)
            .withUTF8Validator(false)
            .maxFramePayloadLength(Protocol.MAX_CLIENT_MESSAGE_BYTES)
            .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
            .build();

    private final Runnable whenOpen;
    private final ScheduledFuture<?> deadline;
    private final List<RequestSizeLimit> limits;

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing has been set up for it yet.
    private Handshake(Channel channel, List<RequestSizeLimit> limits, Runnable whenOpen) {
        this.limits = limits;
        this.whenOpen = whenOpen;
        // The time runs from the start and not from the last byte, or a slow sender could stay for ever.
        deadline = channel.eventLoop()
                .schedule(
                        () -> {
                            channel.close();
                        },
                        (long) ServerLimits.HELLO_TIMEOUT_TICKS * Protocol.TICK_MS,
                        TimeUnit.MILLISECONDS);
    }

    /** {@code whenRequested} is given the client's address, once a request has passed the policy. */
    static void start(
            DirectChannel channel,
            @Nullable ServerCertificate tls,
            RequestPolicy policy,
            Consumer<InetAddress> whenRequested,
            Runnable whenOpen) {
        List<RequestSizeLimit> limits = new ArrayList<>();
        if (tls != null) {
            RequestSizeLimit encrypted = new RequestSizeLimit(2 * ServerLimits.MAX_REQUEST_BYTES, Integer.MAX_VALUE);
            limits.add(encrypted);
            channel.pipeline().addLast(encrypted, tls.newHandler(channel.alloc()));
        }
        RequestSizeLimit plain = new RequestSizeLimit(ServerLimits.MAX_REQUEST_BYTES, ServerLimits.MAX_REQUEST_LINES);
        limits.add(plain);
        channel.pipeline()
                .addLast(
                        plain,
                        new HttpServerCodec(),
                        // A handshake has no body.
                        new HttpObjectAggregator(0),
                        new RequestCheck(policy, channel.remoteAddress().getAddress(), whenRequested),
                        new WebSocketServerProtocolHandler(CONFIG),
                        new Handshake(channel, limits, whenOpen));
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
            limits.forEach(context.pipeline()::remove);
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
        Errors.reportIfError(cause);
        context.close();
    }

    private static final class RequestCheck extends SimpleChannelInboundHandler<FullHttpRequest> {
        private final RequestPolicy policy;
        private final InetAddress farEnd;
        private final Consumer<InetAddress> whenPassed;
        private boolean asked;

        RequestCheck(RequestPolicy policy, InetAddress farEnd, Consumer<InetAddress> whenPassed) {
            this.policy = policy;
            this.farEnd = farEnd;
            this.whenPassed = whenPassed;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
            HttpHeaders headers = request.headers();
            // A request that failed to decode may have lost the header that the proxy added. A second request on the
            // socket may come from another of the proxy's clients.
            if (request.decoderResult().isFailure() || asked) {
                refuse(context, HttpResponseStatus.BAD_REQUEST);
            } else if (!policy.allowsOrigin(headers.get(HttpHeaderNames.ORIGIN), headers.get(HttpHeaderNames.HOST))) {
                refuse(context, HttpResponseStatus.FORBIDDEN);
            } else {
                whenPassed.accept(policy.clientBehind(farEnd, headers.getAll(RequestPolicy.FORWARDED_FOR)));
                context.fireChannelRead(request.retain());
            }
            asked = true;
        }

        @SuppressWarnings("FutureReturnValueIgnored") // The listener closes the channel either way.
        private static void refuse(ChannelHandlerContext context, HttpResponseStatus status) {
            context.writeAndFlush(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status))
                    .addListener(ChannelFutureListener.CLOSE);
        }
    }
}
