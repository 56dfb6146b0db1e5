package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.world.TerraceException;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Listens on a port, and makes a link of each WebSocket that is opened to it. */
public final class WebSocketEndpoint implements AutoCloseable {
    /** Takes a link and the name of its address, and returns what listens to it. */
    public interface Acceptor {
        Link.Listener accept(Link link, String address);
    }

    private final @Nullable SslContext tls;
    private final Doorkeeper doorkeeper;
    private final Acceptor server;
    private final EventLoopGroup group;
    private final ChannelGroup channels;
    private final Map<EventLoop, BatchWriter> writers = new ConcurrentHashMap<>();
    private final InetSocketAddress bound;

    /** Throws a {@link TerraceException} if the address cannot be had. */
    public WebSocketEndpoint(
            InetSocketAddress address, @Nullable SslContext tls, Doorkeeper doorkeeper, Acceptor server) {
        this.tls = tls;
        this.doorkeeper = doorkeeper;
        this.server = server;
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        group = new MultiThreadIoEventLoopGroup(
                threads, new DefaultThreadFactory("terrace-network"), NioIoHandler.newFactory());
        channels = new DefaultChannelGroup(group.next(), true);
        ChannelFuture binding = new ServerBootstrap()
                .group(group)
                .channelFactory((ChannelFactory<DirectChannel.Acceptor>) DirectChannel.Acceptor::new)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new ChannelInitializer<DirectChannel>() {
                    @Override
                    protected void initChannel(DirectChannel channel) {
                        receive(channel);
                    }
                })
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
        return (tls == null ? "ws://" : "wss://") + NetUtil.toSocketAddressString(bound);
    }

    @Override
    public void close() {
        writers.forEach((loop, writer) -> loop.execute(writer::flush));
        // Shutting down would close them too, but before the goodbyes that are still on their way to this thread.
        channels.close().awaitUninterruptibly(2 * WebSocketLink.CLOSE_TIMEOUT_MS);
        group.shutdownGracefully(0, WebSocketLink.CLOSE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                .awaitUninterruptibly();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a channel to close.
    private void receive(DirectChannel channel) {
        InetAddress from = channel.remoteAddress().getAddress();
        if (!doorkeeper.tryToEnter(from)) {
            channel.close();
            return;
        }
        channel.closeFuture().addListener(closed -> doorkeeper.leave(from));
        channels.add(channel);
        if (tls != null) {
            channel.pipeline().addLast(tls.newHandler(channel.alloc()));
        }
        Handshake.start(channel, doorkeeper, () -> open(channel, Addresses.nameOf(from)));
    }

    private void open(DirectChannel channel, String address) {
        WebSocketLink plain = new WebSocketLink(channel);
        // Writing straight to the socket would go round the encryption.
        Link link = tls != null
                ? plain
                : new BatchedLink(channel, plain, writers.computeIfAbsent(channel.eventLoop(), BatchWriter::new));
        plain.listen(
                server.accept(link, address), Protocol.MAX_CLIENT_MESSAGE_BYTES, ServerLimits.SILENCE_LIMIT_SECONDS);
    }
}
