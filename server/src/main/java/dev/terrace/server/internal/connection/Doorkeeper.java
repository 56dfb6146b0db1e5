package dev.terrace.server.internal.connection;

import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.store.internal.folder.WorldSettings;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which connections and web pages get as far as saying hello. Any thread may call it. */
public final class Doorkeeper {
    private final AccessSettings settings;
    private final int maxConnections;
    private final Map<String, Integer> openByAddress = new HashMap<>();
    private int open;

    public Doorkeeper(WorldSettings world) {
        settings = world.access();
        maxConnections = world.maxPlayers() + ServerLimits.MAX_CONNECTIONS_BEYOND_PLAYERS;
    }

    /** Counts a connection, if there is room for it. Loopback has no limit of its own, as bots and proxies use it. */
    public synchronized boolean tryToEnter(InetAddress from) {
        String name = Addresses.nameOf(from);
        if (open >= maxConnections
                || (!from.isLoopbackAddress()
                        && openByAddress.getOrDefault(name, 0) >= settings.maxConnectionsPerAddress())) {
            return false;
        }
        open++;
        openByAddress.merge(name, 1, Integer::sum);
        return true;
    }

    public synchronized void leave(InetAddress from) {
        open--;
        openByAddress.computeIfPresent(Addresses.nameOf(from), (name, count) -> count == 1 ? null : count - 1);
    }

    /**
     * Whether a handshake with these headers may go on. A browser always says which page asks. Some other clients give
     * the server's own address, which is safe only if it is not a name that a page's owner could point here.
     */
    public boolean allowsOrigin(@Nullable String origin, @Nullable String host) {
        if (origin == null
                || settings.allowedOrigins().stream()
                        .anyMatch(allowed -> allowed.replaceFirst("/$", "").equalsIgnoreCase(origin))) {
            return true;
        }
        if (host == null || !origin.replaceFirst("^(http|ws)s?://", "").equalsIgnoreCase(host)) {
            return false;
        }
        String name = host.replaceFirst(":\\d+$", "");
        return name.equalsIgnoreCase("localhost") || Addresses.nameOf(name) != null;
    }
}
