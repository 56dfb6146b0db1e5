package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.HostAndPort;
import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Network addresses as bans and limits name them. */
public final class Addresses {
    private static final int IPV6_NETWORK_BYTES = 8;
    private static final Pattern WILDCARD_HOST = Pattern.compile("//(0\\.0\\.0\\.0|\\[::]):");

    private Addresses() {}

    /** Parses text such as {@code 127.0.0.1:7777} and resolves its host. Returns null for any other text. */
    public static @Nullable InetSocketAddress hostAndPort(String text) {
        HostAndPort parts = HostAndPort.parse(text);
        return parts == null || parts.port() == HostAndPort.NO_PORT
                ? null
                : new InetSocketAddress(parts.host(), parts.port());
    }

    /** A URL, with this machine's address on its network in place of a host that stands for every interface. */
    static String reachable(String url) {
        Matcher wildcard = WILDCARD_HOST.matcher(url);
        return wildcard.find() ? wildcard.replaceFirst("//" + ownAddress() + ":") : url;
    }

    /** The first IPv4 address of a real interface, or loopback if there is none. */
    private static String ownAddress() {
        try {
            List<NetworkInterface> interfaces = Collections.list(NetworkInterface.getNetworkInterfaces());
            interfaces.sort(Comparator.comparingInt(NetworkInterface::getIndex));
            for (NetworkInterface each : interfaces) {
                for (InetAddress address : Collections.list(each.getInetAddresses())) {
                    if (each.isUp()
                            && address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress()) {
                        return address.getHostAddress();
                    }
                }
            }
            return NetUtil.LOCALHOST4.getHostAddress();
        } catch (SocketException noNetwork) {
            return NetUtil.LOCALHOST4.getHostAddress();
        }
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
