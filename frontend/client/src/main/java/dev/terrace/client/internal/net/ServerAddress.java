package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.link.HostAndPort;
import dev.terrace.world.TerraceException;
import io.netty.util.NetUtil;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;

/**
 * A {@code ws://} or {@code wss://} address, taken apart.
 *
 * @param authority the host and any port as they were written, for the request's {@code Host} header
 */
record ServerAddress(URI uri, String authority, String host, int port) {
    private static final int WS_PORT = 80;
    private static final int WSS_PORT = 443;

    /** Throws a {@link TerraceException} for any other text. It looks nothing up. */
    static ServerAddress parse(String text) {
        try {
            URI uri = new URI(text);
            String authority =
                    Objects.requireNonNullElse(uri.getRawAuthority(), "").replaceFirst(".*@", "");
            HostAndPort parts = HostAndPort.parse(authority);
            if (!WebSockets.isAddress(text) || parts == null) {
                throw new URISyntaxException(text, "it has no ws or wss scheme, no host or a bad port");
            }
            int usualPort = usesTls(uri) ? WSS_PORT : WS_PORT;
            return new ServerAddress(
                    uri, authority, parts.host(), parts.port() == HostAndPort.NO_PORT ? usualPort : parts.port());
        } catch (URISyntaxException e) {
            throw new TerraceException(text + ": not an address such as ws://127.0.0.1:7777", e);
        }
    }

    /** One spelling for all that mean the same. No name is resolved, as its owner could then pass for any other server. */
    String canonical() {
        String name = host.equalsIgnoreCase("localhost") ? "127.0.0.1" : host.toLowerCase(Locale.ROOT);
        return (usesTls() ? "wss://" : "ws://")
                + NetUtil.toSocketAddressString(name, port)
                + (uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
    }

    /**
     * Whether a key that was given elsewhere may be shown here. The server's proof must name this very address. A remote
     * server's key is never shown on loopback: behind a proxy, that server also calls itself 127.0.0.1, so a local
     * program could relay its proof.
     */
    boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
        return !claimedAddress.isEmpty()
                && parse(claimedAddress).canonical().equals(canonical())
                && (earlierAddress.isEmpty() || parse(earlierAddress).isOnThisMachine() || !isOnThisMachine());
    }

    private boolean isOnThisMachine() {
        return AddressScope.ofText(host) == AddressScope.THIS_MACHINE;
    }

    boolean usesTls() {
        return usesTls(uri);
    }

    private static boolean usesTls(URI uri) {
        return uri.getScheme().equalsIgnoreCase("wss");
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
