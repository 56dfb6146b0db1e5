package dev.terrace.client.internal.net;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.ClientTls;
import dev.terrace.protocol.internal.link.Link;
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
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.EOFException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Opens WebSocket links. One network thread serves all of them. */
public final class WebSockets implements AutoCloseable {
    /** Finds the address of a host. It may wait. */
    public interface Resolver {
        InetAddress resolve(String host) throws UnknownHostException;
    }

    private static final int MAX_HANDSHAKE_BYTES = 16 << 10;

    private final EventLoopGroup group = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("terrace-client", true), NioIoHandler.newFactory());

    private final @Nullable Path trusted;
    private final Resolver resolver;

    /** Trusts the system's certificates. */
    public WebSockets() {
        this(null);
    }

    /** Trusts only the certificates in a PEM file, or for null the system's. */
    public WebSockets(@Nullable Path trusted) {
        this(trusted, InetAddress::getByName);
    }

    /** The same, with another resolver than the system's. */
    public WebSockets(@Nullable Path trusted, Resolver resolver) {
        this.trusted = trusted;
        this.resolver = resolver;
    }

    /** Whether the text is meant as a server's address, and not as a path. */
    public static boolean isAddress(String text) {
        return text.matches("(?i)wss?://.*");
    }

    /** A dialer for a {@code ws://} or {@code wss://} address. */
    public Link.Dialer dialer(String address) {
        ServerAddress server = ServerAddress.parse(address);
        return new SocketDialer(server, server.usesTls() ? new ClientTls(trusted) : null, null);
    }

    @Override
    public void close() {
        group.shutdownGracefully(0, WebSocketLink.CLOSE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                .awaitUninterruptibly();
    }

    private InetAddress resolve(ServerAddress server) {
        try {
            return resolver.resolve(server.host());
        } catch (UnknownHostException e) {
            throw new TerraceException(server + ": cannot connect: " + e.getMessage(), e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a failed channel to close.
    private Link dial(ServerAddress server, InetAddress resolved, @Nullable ClientTls tls, Link.Listener listener) {
        CompletableFuture<Link> opened = new CompletableFuture<>();
        ChannelFuture connecting = new Bootstrap()
                .group(group)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (tls != null) {
                            tls.secure(channel, server.host(), server.port());
                        }
                        channel.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(MAX_HANDSHAKE_BYTES),
                                        new WebSocketClientProtocolHandler(configFor(server)),
                                        new Opener(listener, opened));
                    }
                })
                .connect(resolved, server.port())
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
                    server + ": cannot connect: " + explain(requireNonNull(e.getCause()), tls != null), e);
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

    private static WebSocketClientProtocolConfig configFor(ServerAddress server) {
        return WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(server.uri())
                .customHeaders(new DefaultHttpHeaders().set(HttpHeaderNames.HOST, server.authority()))
                .generateOriginHeader(false)
                .maxFramePayloadLength(Protocol.MAX_SERVER_MESSAGE_BYTES)
                .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
                .build();
    }

    private final class SocketDialer implements Link.Dialer {
        private final ServerAddress server;
        private final @Nullable ClientTls tls;

        /** The scope of the server that named this one, or null if the user did. */
        private final @Nullable AddressScope namedFrom;

        private volatile @Nullable AddressScope reached;

        SocketDialer(ServerAddress server, @Nullable ClientTls tls, @Nullable AddressScope namedFrom) {
            this.server = server;
            this.tls = tls;
            this.namedFrom = namedFrom;
        }

        /** Resolves the host once, and both checks and dials that address, as a second look-up could give another. */
        @Override
        public Link dial(Link.Listener listener) {
            InetAddress resolved = resolve(server);
            AddressScope scope = AddressScope.of(resolved);
            // Whoever owns a name can also point it at the client's machine, and then drop the link.
            AddressScope from = reached != null ? reached : namedFrom;
            if (from != null && !from.mayLeadTo(scope)) {
                throw new TerraceException(
                        "a server may not send a client on to " + server + ", which is " + resolved.getHostAddress());
            }
            Link link = WebSockets.this.dial(server, resolved, tls, listener);
            reached = scope;
            return link;
        }

        @Override
        public String address() {
            return server.canonical();
        }

        @Override
        public boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
            return server.mayShowKeyFrom(earlierAddress, claimedAddress);
        }

        /**
         * Refuses a change between ws and wss, since the password may be sent there. This runs on the frame thread and
         * must not wait, so a host name is resolved and checked only when it is dialled.
         */
        @Override
        public Link.Dialer onward(String address) {
            ServerAddress next = ServerAddress.parse(address);
            AddressScope own = Objects.requireNonNullElse(reached, AddressScope.ROUTED);
            if (next.usesTls() != server.usesTls() || !own.mayLeadTo(AddressScope.ofText(next.host()))) {
                throw new TerraceException(server + " may not send a client on to " + next);
            }
            return new SocketDialer(next, tls, own);
        }
    }

    /** Waits for the handshake, opens the link, and then leaves the pipeline. */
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
