package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;
import java.net.URI;
import java.net.URISyntaxException;

/**
 * Where a world is in PostgreSQL. It holds no password, so it is safe to print.
 *
 * @param url such as {@code postgresql://terrace@127.0.0.1:5432/terrace?sslmode=verify-full}
 */
public record DatabaseAddress(URI url, String schema, int maxConnections) {
    public static final String PASSWORD_VARIABLE = "TERRACE_DATABASE_PASSWORD";

    /** Throws a {@link TerraceException}, which never repeats the URL, as someone may have put a password into it. */
    public static DatabaseAddress parse(String url, String schema, int maxConnections) {
        if (url.matches("(?is).*(//[^/]*:.*@|password=).*")) {
            throw new TerraceException("database must not hold a password; put that in " + PASSWORD_VARIABLE);
        }
        if (!schema.matches("[a-z_][a-z0-9_]{0,62}")) {
            throw new TerraceException("schema must be a name of small letters, digits and underscores");
        }
        TerraceException malformed = new TerraceException("database must be like postgresql://USER@HOST:5432/DATABASE");
        try {
            URI uri = new URI(url);
            if (!url.matches("postgres(ql)?://.*")
                    || uri.getHost() == null
                    || uri.getPath().length() < 2) {
                throw malformed;
            }
            return new DatabaseAddress(uri, schema, maxConnections);
        } catch (URISyntaxException e) {
            throw malformed;
        }
    }

    String jdbcUrl() {
        return "jdbc:postgresql://" + hostAndPath() + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
    }

    @Override
    public String toString() {
        return "postgresql://" + hostAndPath() + " (schema " + schema + ")";
    }

    private String hostAndPath() {
        return url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort()) + url.getRawPath();
    }
}
