package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.link.HostAndPort;
import java.net.URL;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The origin of a web page, in a form that is equal however it was spelt. */
record Origin(boolean secure, String name, int port) {
    private static final Pattern URL = Pattern.compile("(?:http|ws)(?<secure>s?)://(?<host>[^/]+)(?:/.*)?");
    private static final int HTTP_PORT = 80;
    private static final int HTTPS_PORT = 443;

    /** From an HTTP or WebSocket address. Any other text, such as an app's own scheme, is equal only to itself. */
    static Origin of(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Matcher url = URL.matcher(lower);
        HostAndPort host = url.matches() ? HostAndPort.parse(url.group("host")) : null;
        if (host == null) {
            return new Origin(false, lower.replaceFirst("/$", ""), HostAndPort.NO_PORT);
        }
        boolean secure = !url.group("secure").isEmpty();
        int usualPort = secure ? HTTPS_PORT : HTTP_PORT;
        return new Origin(
                secure,
                host.host().equals("localhost") ? "127.0.0.1" : host.host(),
                host.port() == HostAndPort.NO_PORT ? usualPort : host.port());
    }

    /** Whether a request with this {@code Host} header is for the origin's own server. */
    boolean hasHost(String header) {
        return port != HostAndPort.NO_PORT && equals(of((secure ? "https://" : "http://") + header));
    }
}
