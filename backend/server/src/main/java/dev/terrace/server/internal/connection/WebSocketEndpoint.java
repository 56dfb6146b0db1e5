package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.protocol.internal.link.WebSocketLink;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.page.PageSite;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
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
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Listens on a port, makes a link of each WebSocket that is opened to it, and serves the page to browsers. */
public final class WebSocketEndpoint implements AutoCloseable {
    /** Takes a link, the name of its client's address and its share of the limits, and returns what listens to it. */
    public interface Acceptor {
        Link.Listener accept(Link link, String address, ConnectionQuota quota);
    }

    private static final int FIRST_READ_BYTES = 2 << 10;
    private static final int LEAST_READ_BYTES = 64;

    private final @Nullable ServerCertificate tls;
    private final @Nullable CertificateWatch certificateWatch;
    private final Handshake.Port port;
    private final ConnectionTable connections;
    private final LongSupplier nanosToNextTick;
    private final Acceptor server;
    private final EventLoopGroup group;
    private final ChannelGroup channels;
    private final Map<EventLoop, BatchWriter> writers = new ConcurrentHashMap<>();
    private final InetSocketAddress bound;

    /** Throws a {@link TerraceException} if the address cannot be had. */
    public WebSocketEndpoint(
            InetSocketAddress address,
            @Nullable ServerCertificate tls,
            PortSetup setup,
            Failures failures,
            Acceptor server) {
        this.tls = tls;
        WorldSettings settings = setup.settings();
        port = new Handshake.Port(
                tls,
                new RequestPolicy(settings.access()),
                new OriginPolicy(settings, setup.nodeAddresses(), tls, address.getHostString()),
                new PageService(new PageSite(setup.pageLoader(), settings, setup.inCluster()), failures));
        connections = setup.connections();
        nanosToNextTick = setup.nanosToNextTick();
        this.server = server;
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        group = new MultiThreadIoEventLoopGroup(
                threads,
                failures.threads("terrace-network", false),
                NioIoHandler.newFactory(
                        SelectorProvider.provider(), () -> new PollStrategy(this::spareNanos, LockSupport::parkNanos)));
        channels = new DefaultChannelGroup(group.next(), true);
        ChannelFuture binding = new ServerBootstrap()
                .group(group)
                .channelFactory((ChannelFactory<DirectChannel.Acceptor>) DirectChannel.Acceptor::new)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new AdaptiveRecvByteBufAllocator(
                                LEAST_READ_BYTES, FIRST_READ_BYTES, ServerLimits.MAX_READ_BYTES))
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
        certificateWatch = tls == null ? null : new CertificateWatch(tls, "Clients", failures);
    }

    /** Such as {@code ws://127.0.0.1:7777}, with the port that was really taken. */
    public String address() {
        return (tls == null ? "ws://" : "wss://") + NetUtil.toSocketAddressString(bound);
    }

    /** Why clients refuse its certificate, or null. */
    public @Nullable String certificateTrouble() {
        return tls == null ? null : tls.trouble();
    }

    @Override
    public void close() {
        if (certificateWatch != null) {
            certificateWatch.close();
        }
        writers.forEach((loop, writer) -> loop.execute(writer::flush));
        // Shutting the group down would close the channels too, but before their queued goodbyes were written.
        channels.close().awaitUninterruptibly(2 * WebSocketLink.CLOSE_TIMEOUT_MS);
        port.page().close();
        group.shutdownGracefully(0, WebSocketLink.CLOSE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
                .awaitUninterruptibly();
    }

    /** For how long the event loops may leave their sockets alone. */
    private long spareNanos() {
        // This is read first. A tick sends all its messages before it names the time of the next, so none is missed.
        long spareNanos = nanosToNextTick.getAsLong();
        return channels.size() >= PollStrategy.LEAST_SOCKETS
                        && writers.values().stream().allMatch(BatchWriter::isIdle)
                ? spareNanos
                : 0;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a channel to close.
    private void receive(DirectChannel channel) {
        InetAddress from = channel.remoteAddress().getAddress();
        ConnectionTable.Entry entry = connections.add(from, port.proxies().isTrustedProxy(from), channel::close);
        channel.closeFuture().addListener(closed -> entry.remove());
        channels.add(channel);
        new Handshake(channel, port, entry, () -> open(channel, entry)).start();
    }

    private void open(DirectChannel channel, ConnectionTable.Entry entry) {
        WebSocketLink plain = new WebSocketLink(channel);
        BatchWriter writer = writers.computeIfAbsent(channel.eventLoop(), BatchWriter::new);
        Link link = new BatchedLink(new DirectWriter(channel), plain, writer);
        plain.listen(
                server.accept(link, entry.address(), entry),
                Protocol.MAX_CLIENT_MESSAGE_BYTES,
                ServerLimits.SILENCE_LIMIT_SECONDS);
    }
}
