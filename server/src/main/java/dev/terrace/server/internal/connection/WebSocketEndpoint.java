package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.world.TerraceException;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Listens on a port, and makes a link of each WebSocket that is opened to it. */
public final class WebSocketEndpoint implements AutoCloseable {
    private static final int MAX_HANDSHAKE_BYTES = 16 << 10;

    private final EventLoopGroup group;
    private final ChannelGroup channels;
    private final Map<EventLoop, BatchWriter> writers = new ConcurrentHashMap<>();
    private final InetSocketAddress bound;

    /** Throws a {@link TerraceException} if the address cannot be had. */
    public WebSocketEndpoint(InetSocketAddress address, Function<Link, Link.Listener> server) {
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        group = new MultiThreadIoEventLoopGroup(
                threads, new DefaultThreadFactory("terrace-network"), NioIoHandler.newFactory());
        channels = new DefaultChannelGroup(group.next(), true);
        ChannelFuture binding = new ServerBootstrap()
                .group(group)
                .channelFactory((ChannelFactory<DirectChannel.Acceptor>) DirectChannel.Acceptor::new)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childHandler(new Initializer(channel -> open(channel, server), channels))
                .bind(address)
                .awaitUninterruptibly();
        if (!binding.isSuccess()) {
            group.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
            String why = address.isUnresolved()
                    ? "the host is unknown"
                    : binding.cause().getMessage();
            throw new TerraceException(
                    "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": " + why,
                    binding.cause());
        }
        bound = new InetSocketAddress(
                address.getAddress(), ((InetSocketAddress) binding.channel().localAddress()).getPort());
    }

    /** Such as {@code ws://127.0.0.1:7777}, with the port that was really taken. */
    public String address() {
        return "ws://" + NetUtil.toSocketAddressString(bound);
    }

    @Override
    public void close() {
        writers.forEach((loop, writer) -> loop.execute(writer::flush));
        // Shutting down would close them too, but before the goodbyes that are still on their way to this thread.
        channels.close().awaitUninterruptibly(2 * WebSocketLink.CLOSE_TIMEOUT_MS);
        group.shutdownGracefully(0, WebSocketLink.CLOSE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                .awaitUninterruptibly();
    }

    private void open(Channel channel, Function<Link, Link.Listener> server) {
        WebSocketLink plain = new WebSocketLink(channel);
        BatchWriter writer = writers.computeIfAbsent(channel.eventLoop(), BatchWriter::new);
        plain.listen(
                server.apply(new BatchedLink((DirectChannel) channel, plain, writer)),
                Protocol.MAX_CLIENT_MESSAGE_BYTES);
    }

    private static final class Initializer extends ChannelInitializer<Channel> {
        private final Consumer<Channel> whenOpen;
        private final WebSocketServerProtocolConfig config = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath("/")
                .checkStartsWith(true)
                .withUTF8Validator(false)
                .maxFramePayloadLength(Protocol.MAX_CLIENT_MESSAGE_BYTES)
                .forceCloseTimeoutMillis(WebSocketLink.CLOSE_TIMEOUT_MS)
                .build();

        private final ChannelGroup channels;

        Initializer(Consumer<Channel> whenOpen, ChannelGroup channels) {
            this.channels = channels;
            this.whenOpen = whenOpen;
        }

        @Override
        protected void initChannel(Channel channel) {
            channels.add(channel);
            channel.pipeline()
                    .addLast(
                            new ReadTimeoutHandler(ServerLimits.HELLO_TIMEOUT_TICKS / ServerLimits.TICKS_PER_SECOND),
                            new HttpServerCodec(),
                            new HttpObjectAggregator(MAX_HANDSHAKE_BYTES),
                            new WebSocketServerProtocolHandler(config),
                            new Opener(whenOpen));
        }
    }

    /** Waits for the handshake, and then gives way to the link. */
    private static final class Opener extends ChannelInboundHandlerAdapter {
        private final Consumer<Channel> whenOpen;

        Opener(Consumer<Channel> whenOpen) {
            this.whenOpen = whenOpen;
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
                whenOpen.accept(context.channel());
                context.pipeline().remove(this).remove(ReadTimeoutHandler.class);
            }
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // Nothing has been set up for it yet.
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }
}
