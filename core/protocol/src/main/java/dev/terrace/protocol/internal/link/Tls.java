package dev.terrace.protocol.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import io.netty.handler.ssl.ClientAuth;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import javax.net.ssl.SSLException;

/** TLS from PEM files. A file that will not do is a {@link TerraceException} that names it. */
public final class Tls {
    private Tls() {}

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
            TlsSelfTest.run(
                    forMutual(true, certificate, key, authority), forMutual(false, certificate, key, authority), host);
        } catch (SSLException e) {
            throw new TerraceException(
                    certificate + " must name " + host + ", fit " + key + " and be signed by " + authority + ": "
                            + e.getMessage(),
                    e);
        }
    }

    static InputStream pemIn(Path file) {
        return new ByteArrayInputStream(read(file).getBytes(UTF_8));
    }

    public static String read(Path file) {
        return TextFiles.read(file, 1 << 20);
    }
}
