package dev.terrace.cluster.internal.postgres;

import dev.terrace.protocol.internal.link.HostAndPort;
import dev.terrace.world.TerraceException;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;

/**
 * Where a world is in PostgreSQL. It holds no password.
 *
 * @param host a name or an IP address, without brackets
 * @param pathAndQuery the rest of the URL, such as {@code /terrace?sslmode=verify-full}
 */
public record DatabaseAddress(
        @Nullable String user, String host, int port, String pathAndQuery, String schema, int maxConnections) {
    public static final String PASSWORD_VARIABLE = "TERRACE_DATABASE_PASSWORD";

    private static final int DEFAULT_PORT = 5432;

    /** Throws a {@link TerraceException}, which never repeats the URL, as someone may have put a password into it. */
    public static DatabaseAddress parse(String url, String schema, int maxConnections) {
        if (url.matches("(?is).*(//[^/]*:.*@|password=).*")) {
            throw new TerraceException("database must not hold a password; put that in " + PASSWORD_VARIABLE);
        }
        if (!schema.matches("[a-z_][a-z0-9_]{0,62}")) {
            throw new TerraceException("schema must be a name of small letters, digits and underscores");
        }
        URI uri;
        try {
            uri = new URI(url);
        } catch (URISyntaxException e) {
            throw malformed();
        }
        String authority = Objects.requireNonNullElse(uri.getAuthority(), "");
        int at = authority.lastIndexOf('@');
        HostAndPort place = HostAndPort.parse(authority.substring(at + 1));
        if (!url.matches("postgres(ql)?://.*") || place == null || uri.getPath().length() < 2) {
            throw malformed();
        }
        return new DatabaseAddress(
                at < 0 ? null : authority.substring(0, at),
                place.host(),
                place.port() == HostAndPort.NO_PORT ? DEFAULT_PORT : place.port(),
                uri.getRawPath() + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()),
                schema,
                maxConnections);
    }

    /**
     * The address to dial where the link must be safe from the network. Throws a {@link TerraceException} unless it has
     * verified TLS or stays on loopback.
     */
    public DatabaseAddress requireSafeLink() {
        // The driver's own reading counts, in which a repeated parameter replaces the first, and one can replace the
        // host.
        Properties parameters = Driver.parseURL(jdbcUrl(), null);
        if (parameters == null) {
            throw malformed();
        }
        String weakness = DriverParameters.whyUnverified(parameters);
        if (weakness == null) {
            return this;
        }
        InetAddress loopback = DriverParameters.dialOnly(hostInUrl(), parameters) ? hostOnLoopback() : null;
        if (loopback == null) {
            throw new TerraceException(
                    "database is not on loopback, and anyone on the way to it could read and change the world, as "
                            + weakness + "; mend its URL, or give allow_unverified_database = true");
        }
        // The name is not looked up again, since a later answer might lead elsewhere.
        return new DatabaseAddress(user, NetUtil.toAddressString(loopback), port, pathAndQuery, schema, maxConnections);
    }

    public String jdbcUrl() {
        return "jdbc:postgresql://" + hostInUrl() + ":" + port + pathAndQuery;
    }

    @Override
    public String toString() {
        return "postgresql://" + hostInUrl() + ":" + port + pathAndQuery.replaceFirst("\\?.*", "") + " (schema "
                + schema + ")";
    }

    private String hostInUrl() {
        return host.contains(":") ? "[" + host + "]" : host;
    }

    private @Nullable InetAddress hostOnLoopback() {
        try {
            InetAddress address = InetAddress.getByName(host);
            return address.isLoopbackAddress() ? address : null;
        } catch (UnknownHostException e) {
            throw new TerraceException("database is on " + host + ", which is not a known host", e);
        }
    }

    private static TerraceException malformed() {
        return new TerraceException("database must be like postgresql://USER@HOST:5432/DATABASE");
    }
}
