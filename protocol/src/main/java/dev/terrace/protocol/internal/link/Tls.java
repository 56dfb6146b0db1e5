package dev.terrace.protocol.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** TLS from PEM files. A file that will not do is a {@link TerraceException} that names it. */
public final class Tls {
    private Tls() {}

    public static SslContext forServer(Path certificate, Path key) {
        try {
            SslContext server =
                    SslContextBuilder.forServer(pemIn(certificate), pemIn(key)).build();
            // Whom to trust, and by which name, is for each client to say. This one checks only that the key fits.
            SslContext credulous = SslContextBuilder.forClient()
                    .trustManager(InsecureTrustManagerFactory.INSTANCE)
                    .endpointIdentificationAlgorithm(null)
                    .build();
            Rehearsal.run(server, credulous, "localhost");
            return server;
        } catch (SSLException | IllegalArgumentException e) {
            throw new TerraceException(
                    certificate + " and " + key + " are not a PEM certificate and its unencrypted PKCS #8 key: "
                            + e.getMessage(),
                    e);
        }
    }

    /** Verifies a server's certificate and name, against the certificates in a file, or for null the system's. */
    public static SslContext forClient(@Nullable Path trusted) {
        try {
            SslContextBuilder builder = SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS");
            return (trusted == null ? builder : builder.trustManager(pemIn(trusted))).build();
        } catch (SSLException | IllegalArgumentException e) {
            throw new TerraceException(trusted + ": not a PEM certificate: " + e.getMessage(), e);
        }
    }

    /** For one end of a link on which each shows a certificate that the authority has signed. */
    public static SslContext forMutual(boolean server, Path certificate, Path key, Path authority) {
        try {
            SslContextBuilder builder = server
                    ? SslContextBuilder.forServer(pemIn(certificate), pemIn(key))
                            .clientAuth(ClientAuth.REQUIRE)
                    : SslContextBuilder.forClient()
                            .keyManager(pemIn(certificate), pemIn(key))
                            .endpointIdentificationAlgorithm("HTTPS");
            return builder.trustManager(pemIn(authority)).build();
        } catch (SSLException | IllegalArgumentException e) {
            throw new TerraceException(
                    certificate + ", " + key + " and " + authority
                            + " are not a PEM certificate, its unencrypted PKCS #8 key and an authority's certificate: "
                            + e.getMessage(),
                    e);
        }
    }

    /** Checks that others would take these files from one whom they call at {@code host}. */
    public static void checkMutual(Path certificate, Path key, Path authority, String host) {
        try {
            Rehearsal.run(
                    forMutual(true, certificate, key, authority), forMutual(false, certificate, key, authority), host);
        } catch (SSLException e) {
            throw new TerraceException(
                    certificate + " must name " + host + ", fit " + key + " and be signed by " + authority + ": "
                            + e.getMessage(),
                    e);
        }
    }

    private static InputStream pemIn(Path file) {
        return new ByteArrayInputStream(TextFiles.read(file, 1 << 20).getBytes(UTF_8));
    }
}
