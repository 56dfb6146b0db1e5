package dev.terrace.client.internal.net;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.world.TerraceException;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.EOFException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Opens WebSocket links. One network thread serves all of them. */
public final class WebSockets implements AutoCloseable {
    private static final int MAX_HANDSHAKE_BYTES = 16 << 10;
    private static final int WS_PORT = 80;
    private static final int WSS_PORT = 443;

    private final EventLoopGroup group = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("terrace-client", true), NioIoHandler.newFactory());

    private final @Nullable Path trusted;

    /** Trusts the system's certificates. */
    public WebSockets() {
        this(null);
    }

    /** Trusts only the certificates in a PEM file, or for null the system's. */
    public WebSockets(@Nullable Path trusted) {
        this.trusted = trusted;
    }

    /** Whether the text is meant as a server's address, and not as a path. */
    public static boolean isAddress(String text) {
        return text.matches("(?i)wss?://.*");
    }

    /** A dialer for a {@code ws://} or {@code wss://} address. */
    public Link.Dialer dialer(String address) {
        URI uri = parse(address);
        SslContext tls = uri.getScheme().equalsIgnoreCase("wss") ? Tls.forClient(trusted) : null;
        return new SocketDialer(uri, tls);
    }

    @Override
    public void close() {
        group.shutdownGracefully(0, WebSocketLink.CLOSE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                .awaitUninterruptibly();
    }

    private static URI parse(String address) {
        try {
            URI uri = new URI(address);
            if (!isAddress(address) || uri.getHost() == null || uri.getPort() > 0xFFFF) {
                throw new URISyntaxException(address, "it has no ws or wss scheme, no host or a bad port");
            }
            return uri;
        } catch (URISyntaxException e) {
            throw new TerraceException(address + ": not an address such as ws://127.0.0.1:7777", e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a failed channel to close.
    private Link dial(URI uri, @Nullable SslContext tls, Link.Listener listener) {
        int port = uri.getPort() >= 0 ? uri.getPort() : tls != null ? WSS_PORT : WS_PORT;
        CompletableFuture<Link> opened = new CompletableFuture<>();
        ChannelFuture connecting = new Bootstrap()
                .group(group)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (tls != null) {
                            channel.pipeline().addLast(tls.newHandler(channel.alloc(), uri.getHost(), port));
                        }
                        channel.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(MAX_HANDSHAKE_BYTES),
                                        new WebSocketClientProtocolHandler(configFor(uri)),
                                        new Opener(listener, opened));
                    }
                })
                .connect(uri.getHost(), port)
                .addListener(attempt -> {
                    if (!attempt.isSuccess()) {
                        opened.completeExceptionally(attempt.cause());
                    }
                });
        try {
            return opened.orTimeout(ClientLimits.CONNECT_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException e) {
            connecting.channel().close();
            throw new TerraceException(
                    uri + ": cannot connect: " + explain(requireNonNull(e.getCause()), tls != null), e);
        }
    }

    private static String explain(Throwable failure, boolean withTls) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException) {
                return "it does not answer";
            } else if (cause instanceof CertificateException) {
                return "its certificate is not trusted for this address (" + failure.getMessage() + ")";
            } else if (cause instanceof NotSslRecordException) {
                return "it does not speak TLS; try ws://";
            } else if (cause instanceof EOFException && !withTls) {
                return cause.getMessage() + "; if it uses TLS, try wss://";
            }
        }
        return String.valueOf(failure.getMessage());
    }

    private static WebSocketClientProtocolConfig configFor(URI uri) {
        return WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(uri)
                .generateOriginHeader(false)
                .maxFramePayloadLength(Protocol.MAX_SERVER_MESSAGE_BYTES)
                .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
                .build();
    }

    private static boolean isLoopback(URI uri) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(uri.getHost());
        return literal == null
                ? uri.getHost().equalsIgnoreCase("localhost")
                : literal.isLoopbackAddress() || literal.isAnyLocalAddress();
    }

    private final class SocketDialer implements Link.Dialer {
        private final URI uri;
        private final @Nullable SslContext tls;

        SocketDialer(URI uri, @Nullable SslContext tls) {
            this.uri = uri;
            this.tls = tls;
        }

        @Override
        public Link dial(Link.Listener listener) {
            return WebSockets.this.dial(uri, tls, listener);
        }

        // The password may follow, and a stranger must not aim the client at its own machine.
        @Override
        public Link.Dialer onward(String address) {
            URI next = parse(address);
            if (!next.getScheme().equalsIgnoreCase(uri.getScheme()) || (isLoopback(next) && !isLoopback(uri))) {
                throw new TerraceException(uri + " may not send a client on to " + next);
            }
            return new SocketDialer(next, tls);
        }
    }

    /** Waits for the handshake, and then gives way to the link. */
    private static final class Opener extends ChannelInboundHandlerAdapter {
        private final Link.Listener listener;
        private final CompletableFuture<Link> opened;

        Opener(Link.Listener listener, CompletableFuture<Link> opened) {
            this.listener = listener;
            this.opened = opened;
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event.equals(WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE)) {
                WebSocketLink link = new WebSocketLink(context.channel());
                link.listen(listener, Protocol.MAX_SERVER_MESSAGE_BYTES, ClientLimits.SILENCE_LIMIT_SECONDS);
                context.pipeline().remove(this);
                opened.complete(link);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            opened.completeExceptionally(cause);
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            opened.completeExceptionally(new EOFException("it closed the connection"));
        }
    }
}
