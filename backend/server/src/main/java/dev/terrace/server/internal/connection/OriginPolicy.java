package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.HostAndPort;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.internal.failure.ReportThrottle;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.internal.PlainText;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides which web pages may open a socket. Any thread may call it.
 *
 * <p>A browser always says which page asks, and the server's own page has the host that the socket is opened to. That
 * alone proves nothing: a stranger can serve a page under a name, and then point the name at this server (DNS
 * rebinding). So the name must also be one that no stranger controls, or one that the owner has given.
 */
final class OriginPolicy {
    /**
     * The name that a proxy is configured with, unlike {@code Host}, which it copies from the client. It is believed
     * from anyone, because a page cannot add headers to a WebSocket's handshake.
     */
    private static final String FORWARDED_SERVER = "X-Forwarded-Server";

    /** Names without a dot, and those under the domains of local networks, which nobody can register. */
    private static final Pattern LOCAL_NAME = Pattern.compile("[^.]+|.+\\.(localhost|local|lan|internal|home\\.arpa)");

    private static final Logger LOG = LoggerFactory.getLogger(OriginPolicy.class);

    private final List<Origin> listed;
    private final Supplier<Set<String>> nodeAddresses;
    private final @Nullable ServerCertificate tls;
    private final String listenName;
    private final ReportThrottle refusals = new ReportThrottle(System::nanoTime);

    /** @param listenName the host that the owner told the server to listen on */
    OriginPolicy(
            WorldSettings settings,
            Supplier<Set<String>> nodeAddresses,
            @Nullable ServerCertificate tls,
            String listenName) {
        listed = Stream.concat(
                        settings.access().allowedOrigins().stream(),
                        Stream.ofNullable(settings.page().publicUrl()).map(URI::toString))
                .map(Origin::of)
                .toList();
        this.nodeAddresses = nodeAddresses;
        this.tls = tls;
        this.listenName = listenName;
    }

    /** Whether a WebSocket's handshake, which came in on this port, may go on. */
    boolean allowsSocket(HttpHeaders headers, int port) {
        String asking = headers.get(HttpHeaderNames.ORIGIN);
        if (asking == null) {
            return true;
        }
        Origin origin = Origin.of(asking);
        String host = headers.get(HttpHeaderNames.HOST, "");
        if (known().anyMatch(origin::equals) || (origin.hasHost(host) && isOwn(origin, headers, port))) {
            return true;
        }
        refusals.offer(
                "origin",
                PlainText.of("Refused a page of " + asking + " that asked for " + host),
                line -> LOG.warn("{}; if that is this server's link, set public_url in world.toml", line));
        return false;
    }

    /**
     * Whether the page is served under the request's name. Behind a proxy only the socket's handshake shows whether TLS
     * protects the name, so it is judged then.
     */
    boolean allowsPage(HttpHeaders headers, int port) {
        String name =
                Origin.of("http://" + headers.get(HttpHeaderNames.HOST, "")).name();
        return isOwnName(name) || isForwarded(headers, port);
    }

    private boolean isOwn(Origin origin, HttpHeaders headers, int port) {
        // A secure page can only open secure sockets, so its browser has verified the proxy's certificate for the name.
        return isOwnName(origin.name())
                || origin.name().equalsIgnoreCase(headers.get(FORWARDED_SERVER))
                || (origin.secure() && isForwarded(headers, port));
    }

    private boolean isOwnName(String name) {
        return Addresses.nameOf(name) != null
                || LOCAL_NAME.matcher(name).matches()
                || name.equalsIgnoreCase(listenName)
                || (tls != null && tls.names(name))
                || known().anyMatch(origin -> origin.name().equals(name));
    }

    private Stream<Origin> known() {
        return Stream.concat(listed.stream(), nodeAddresses.get().stream().map(Origin::of));
    }

    private static boolean isForwarded(HttpHeaders headers, int port) {
        HostAndPort host = HostAndPort.parse(headers.get(HttpHeaderNames.HOST, ""));
        return headers.contains(RequestPolicy.FORWARDED_FOR) || (host != null && host.port() != port);
    }
}
