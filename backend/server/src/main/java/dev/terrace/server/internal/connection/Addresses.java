package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.HostAndPort;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Network addresses as bans and limits name them. */
public final class Addresses {
    private static final int IPV6_NETWORK_BYTES = 8;

    private Addresses() {}

    /** Parses text such as {@code 127.0.0.1:7777} and resolves its host. Returns null for any other text. */
    public static @Nullable InetSocketAddress hostAndPort(String text) {
        HostAndPort parts = HostAndPort.parse(text);
        return parts == null || parts.port() == HostAndPort.NO_PORT
                ? null
                : new InetSocketAddress(parts.host(), parts.port());
    }

    public static boolean isBeyondLoopback(InetSocketAddress address) {
        return !address.isUnresolved() && !address.getAddress().isLoopbackAddress();
    }

    /** Whether an address with this {@link #nameOf(InetAddress) name} is loopback. An empty name is this process. */
    public static boolean isLocal(String name) {
        return name.isEmpty() || name.startsWith("127.") || name.equals("::/64");
    }

    /** Names an IPv4 address by itself, and an IPv6 address by its /64 network, since one user has all of that. */
    public static String nameOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        if (bytes.length < IPV6_NETWORK_BYTES) {
            return address.getHostAddress();
        }
        Arrays.fill(bytes, IPV6_NETWORK_BYTES, bytes.length, (byte) 0);
        return NetUtil.bytesToIpAddress(bytes) + "/64";
    }

    /** The name of an address that is written out, or null for any other text. It looks nothing up. */
    public static @Nullable String nameOf(String text) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(text.replaceFirst("/64$", ""));
        return address == null ? null : nameOf(address);
    }
}
