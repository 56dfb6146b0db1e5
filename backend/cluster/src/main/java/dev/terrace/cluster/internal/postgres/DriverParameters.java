package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGProperty;
import org.postgresql.jdbc.GSSEncMode;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.postgresql.ssl.LibPQFactory;
import org.postgresql.ssl.PGjdbcHostnameVerifier;
import org.postgresql.ssl.SingleCertValidatingFactory;

/** What the JDBC driver's parameters mean for the safety of the link. */
final class DriverParameters {
    /** The driver's factories that check the server's certificate. What any other class does cannot be known. */
    private static final Set<String> VERIFYING_FACTORIES = Set.of(
            LibPQFactory.class.getName(),
            DefaultJavaSSLFactory.class.getName(),
            SingleCertValidatingFactory.class.getName());

    private DriverParameters() {}

    /** Why the driver might do without TLS, or without checking the server's certificate and name, or else null. */
    static @Nullable String whyUnverified(Properties parameters) {
        try {
            if (SslMode.of(parameters) != SslMode.VERIFY_FULL) {
                return "it lacks sslmode=verify-full";
            }
            if (!Set.of(GSSEncMode.DISABLE, GSSEncMode.ALLOW).contains(GSSEncMode.of(parameters))) {
                return "its gssEncMode takes the place of TLS";
            }
        } catch (SQLException e) {
            throw new TerraceException("database: " + e.getMessage(), e);
        }
        if (!VERIFYING_FACTORIES.contains(PGProperty.SSL_FACTORY.getOrDefault(parameters))) {
            return "its sslfactory is not known to check certificates";
        }
        String verifier = PGProperty.SSL_HOSTNAME_VERIFIER.getOrDefault(parameters);
        if (verifier != null && !verifier.equals(PGjdbcHostnameVerifier.class.getName())) {
            return "its sslhostnameverifier is not known to check names";
        }
        return null;
    }

    /** Whether the driver dials this host itself, and neither another one nor a tunnel to somewhere. */
    static boolean dialOnly(String host, Properties parameters) {
        return host.equals(PGProperty.PG_HOST.getOrDefault(parameters))
                && !PGProperty.SOCKET_FACTORY.isPresent(parameters);
    }
}
