package dev.terrace.protocol.internal.link;

import io.netty.util.NetUtil;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The host and port of an address. {@link java.net.URI} finds neither if the host has an underscore, as the names of
 * containers often do.
 *
 * @param host a name or an IP address, without brackets
 * @param port {@link #NO_PORT} if none is given
 */
public record HostAndPort(String host, int port) {
    public static final int NO_PORT = -1;

    private static final int MAX_PORT = 0xFFFF;
    private static final Pattern FORM =
            Pattern.compile("(?:\\[(?<ipv6>[^\\]]+)]|(?<name>\\w[\\w.-]*))(?::(?<port>\\d{1,5}))?");

    /** From text such as {@code game_1:7777}, {@code example.org} or {@code [::1]:80}, or null for any other. */
    public static @Nullable HostAndPort parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        String ipv6 = parts.group("ipv6");
        int port = parts.group("port") == null ? NO_PORT : Integer.parseInt(parts.group("port"));
        if (port > MAX_PORT || (ipv6 != null && !NetUtil.isValidIpV6Address(ipv6))) {
            return null;
        }
        return new HostAndPort(ipv6 != null ? ipv6 : parts.group("name"), port);
    }
}
