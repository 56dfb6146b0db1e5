package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.HostAndPort;
import dev.terrace.store.internal.folder.AccessSettings;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells which client a request is for, which may be behind a proxy. Any thread may call it. */
final class RequestPolicy {
    /**
     * The only forwarding header that is read. A proxy that sets this one passes the others on unchecked, so a client
     * could forge them.
     */
    static final String FORWARDED_FOR = "X-Forwarded-For";

    private static final Logger LOG = LoggerFactory.getLogger(RequestPolicy.class);

    private final AccessSettings settings;
    private final AtomicBoolean toldOfProxy = new AtomicBoolean();

    RequestPolicy(AccessSettings settings) {
        this.settings = settings;
    }

    boolean isTrustedProxy(InetAddress address) {
        return settings.trustedProxies().stream().anyMatch(range -> range.contains(address));
    }

    /**
     * The client behind a socket's far end. Each proxy appends the address that it saw, so the list is read from its end
     * for as long as a trusted proxy wrote the entry. What stands before that is the client's own invention.
     *
     * @param forwardedFor the values of the request's {@code X-Forwarded-For} headers, in order
     */
    InetAddress clientBehind(InetAddress farEnd, List<String> forwardedFor) {
        if (!forwardedFor.isEmpty() && !isTrustedProxy(farEnd)) {
            tellOfUnlistedProxy(farEnd);
        }
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = farEnd;
        for (int i = hops.length - 1; i >= 0 && isTrustedProxy(client); i--) {
            InetAddress hop = addressIn(hops[i].strip());
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return client;
    }

    /** Warns once, and only of a local address, so that a stranger cannot make the log suggest trusting it. */
    private void tellOfUnlistedProxy(InetAddress farEnd) {
        if ((farEnd.isLoopbackAddress() || farEnd.isSiteLocalAddress()) && !toldOfProxy.getAndSet(true)) {
            LOG.warn(
                    "{} from {} is ignored; if that is your proxy, add it to trusted_proxies in world.toml",
                    FORWARDED_FOR,
                    farEnd.getHostAddress());
        }
    }

    /** Some proxies add the client's port. Null for an entry such as {@code unknown}. */
    private static @Nullable InetAddress addressIn(String entry) {
        HostAndPort withPort = HostAndPort.parse(entry);
        return NetUtil.createInetAddressFromIpAddressString(withPort == null ? entry : withPort.host());
    }
}
