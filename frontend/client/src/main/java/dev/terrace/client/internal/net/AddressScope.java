package dev.terrace.client.internal.net;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * From where an address can be reached. A server may not send a client to an address that only the client can reach, as
 * services there trust whoever can connect.
 */
enum AddressScope {
    /** Loopback, and the wildcard address, which systems dial as loopback. */
    THIS_MACHINE,
    /** Cloud providers serve a machine's settings and credentials on such an address. */
    LINK_LOCAL,
    ROUTED,
    /** A multicast address, or a number that resolvers read in different ways. */
    INVALID;

    private static final int IPV4_BYTES = 4;
    private static final byte IPV4_LOOPBACK = 127;
    private static final byte[] IPV4_LINK_LOCAL = {(byte) 169, (byte) 254};

    static AddressScope of(InetAddress address) {
        byte[] ipv4 = ipv4In(address.getAddress());
        if (address.isMulticastAddress()) {
            return INVALID;
        } else if (ipv4 != null && (ipv4[0] == 0 || ipv4[0] == IPV4_LOOPBACK)) {
            return THIS_MACHINE;
        } else if (address.isLinkLocalAddress() || (ipv4 != null && Arrays.equals(ipv4, 0, 2, IPV4_LINK_LOCAL, 0, 2))) {
            return LINK_LOCAL;
        }
        return ROUTED;
    }

    /** What a host's text shows without a look-up. Any name but localhost counts as routed until it is resolved. */
    static AddressScope ofText(String host) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host.replaceFirst("%.*", ""));
        String lastLabel =
                host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "").replaceFirst(".*\\.", "");
        if (literal != null) {
            return of(literal);
        } else if (lastLabel.equals("localhost")) {
            return THIS_MACHINE;
        }
        return lastLabel.matches("\\d+|0x\\p{XDigit}*") ? INVALID : ROUTED;
    }

    /** Whether a server in this scope may send a client to the other. */
    boolean mayLeadTo(AddressScope other) {
        return other == ROUTED || (other == this && other != INVALID);
    }

    /** An IPv4 address itself, or the one in an IPv6 address such as {@code ::ffff:127.0.0.1}. It reads {@code ::1} so too. */
    private static byte @Nullable [] ipv4In(byte[] address) {
        String prefix = HexFormat.of().formatHex(address, 0, address.length - IPV4_BYTES);
        return prefix.matches("0*(ffff)?")
                ? Arrays.copyOfRange(address, address.length - IPV4_BYTES, address.length)
                : null;
    }
}
