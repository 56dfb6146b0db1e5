package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.server.internal.page.PageResponse;
import dev.terrace.world.internal.Errors;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpChunkedInput;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.stream.ChunkedStream;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.util.concurrent.ScheduledFuture;
import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a new socket's HTTP requests, one at a time and each within a time limit. It answers those for the page, and
 * leaves the pipeline once one has opened a WebSocket.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a channel to close.
final class Handshake extends SimpleChannelInboundHandler<FullHttpRequest> {
    /** What all sockets of one port share. */
    record Port(@Nullable ServerCertificate tls, RequestPolicy proxies, OriginPolicy origins, PageService page) {}

    private static final WebSocketServerProtocolConfig CONFIG = WebSocketServerProtocolConfig.newBuilder()
            .websocketPath("/")
            .checkStartsWith(true)
            .withUTF8Validator(false)
            .maxFramePayloadLength(Protocol.MAX_CLIENT_MESSAGE_BYTES)
            .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
            .build();

    private static final int REQUEST_SECONDS = ServerLimits.HELLO_TIMEOUT_TICKS / ServerLimits.TICKS_PER_SECOND;
    private static final String UNKNOWN_NAME = "This server does not know the name in your link as its own. Open it by"
            + " its IP address, or have its owner set public_url in world.toml.\n";

    private final DirectChannel channel;
    private final Port port;
    private final ConnectionTable.Entry entry;
    private final Runnable whenOpen;
    private final List<RequestSizeLimit> limits = new ArrayList<>();

    /** It hands a file over only as fast as the client reads, so a slow one holds little memory. */
    private final ChunkedWriteHandler fileWriter = new ChunkedWriteHandler();

    private @Nullable ScheduledFuture<?> deadline;
    private boolean answering;
    private boolean lastAnswer;

    Handshake(DirectChannel channel, Port port, ConnectionTable.Entry entry, Runnable whenOpen) {
        this.channel = channel;
        this.port = port;
        this.entry = entry;
        this.whenOpen = whenOpen;
    }

    void start() {
        ServerCertificate tls = port.tls();
        if (tls != null) {
            RequestSizeLimit encrypted = new RequestSizeLimit(2 * ServerLimits.MAX_REQUEST_BYTES, Integer.MAX_VALUE);
            limits.add(encrypted);
            channel.pipeline().addLast(encrypted, tls.newHandler(channel.alloc()));
        }
        RequestSizeLimit plain = new RequestSizeLimit(ServerLimits.MAX_REQUEST_BYTES, ServerLimits.MAX_REQUEST_LINES);
        limits.add(plain);
        // No request that is answered has a body.
        channel.pipeline().addLast(plain, new HttpServerCodec(), new HttpObjectAggregator(0), fileWriter, this);
        closeAfter(REQUEST_SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        if (answering) {
            // A client that sends requests ahead must repeat those that a closed socket has left unanswered.
            lastAnswer = true;
            return;
        }
        answering = true;
        HttpHeaders headers = request.headers();
        // Each request on a proxy's socket may come from another of its clients.
        InetAddress client = port.proxies()
                .clientBehind(channel.remoteAddress().getAddress(), headers.getAll(RequestPolicy.FORWARDED_FOR));
        int localPort = channel.localAddress().getPort();
        if (request.decoderResult().isFailure()) {
            // It may have lost the header that the proxy added.
            refuse(HttpResponseStatus.BAD_REQUEST, "The request is malformed or too large.\n");
        } else if (headers.containsValue(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
            if (port.origins().allowsSocket(headers, localPort)) {
                upgrade(context, request, client);
            } else {
                refuse(HttpResponseStatus.FORBIDDEN, "This page may not connect to this server.\n");
            }
        } else if (port.origins().allowsPage(headers, localPort)) {
            servePage(request, client);
        } else {
            refuse(HttpResponseStatus.FORBIDDEN, UNKNOWN_NAME);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        cancelDeadline();
        port.page().forget(channel);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        Errors.reportIfError(cause);
        context.close();
    }

    private void upgrade(ChannelHandlerContext context, FullHttpRequest request, InetAddress client) {
        entry.requestedBy(client);
        context.pipeline().addLast(new WebSocketServerProtocolHandler(CONFIG), new Completion());
        context.fireChannelRead(request.retain());
    }

    private void servePage(FullHttpRequest request, InetAddress client) {
        entry.requestedPage();
        lastAnswer =
                !HttpUtil.isKeepAlive(request) || !request.protocolVersion().isKeepAliveDefault();
        closeAfter(ServerLimits.PAGE_DOWNLOAD_SECONDS);
        boolean withBody = !request.method().equals(HttpMethod.HEAD);
        port.page().answer(channel, client, request, response -> send(response, withBody));
    }

    private void refuse(HttpResponseStatus status, String why) {
        lastAnswer = true;
        send(PageResponse.text(status, why), true);
    }

    private void send(PageResponse response, boolean withBody) {
        HttpUtil.setKeepAlive(response.head(), !lastAnswer);
        channel.write(response.head());
        Object body = withBody
                ? new HttpChunkedInput(new ChunkedStream(new ByteArrayInputStream(response.body())))
                : LastHttpContent.EMPTY_LAST_CONTENT;
        channel.writeAndFlush(body).addListener(sent -> {
            if (lastAnswer || !sent.isSuccess()) {
                channel.close();
            } else {
                answering = false;
                limits.forEach(RequestSizeLimit::reset);
                closeAfter(REQUEST_SECONDS);
            }
        });
    }

    /** The time runs from now and not from the last byte, or a slow client could stay for ever. */
    private void closeAfter(int seconds) {
        cancelDeadline();
        deadline = channel.eventLoop().schedule(() -> channel.close(), seconds, TimeUnit.SECONDS);
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    /** Stands after Netty's handler of the WebSocket protocol, which reports only to those behind it. */
    private final class Completion extends ChannelInboundHandlerAdapter {
        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
                limits.forEach(context.pipeline()::remove);
                context.pipeline().remove(fileWriter).remove(Handshake.this);
                whenOpen.run();
                context.pipeline().remove(this);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            Handshake.this.exceptionCaught(context, cause);
        }
    }
}
