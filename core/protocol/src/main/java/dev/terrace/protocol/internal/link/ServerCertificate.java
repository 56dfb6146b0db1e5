package dev.terrace.protocol.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.time.InstantSource;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The certificate and key that a server shows to clients, from PEM files that may be replaced. Any thread may call it. */
public final class ServerCertificate implements RenewableCertificate {
    private record Pems(String chain, String key) {}

    private record Loaded(Pems pems, SslContext context, X509Certificate own) {}

    private final Path chainFile;
    private final Path keyFile;
    private final InstantSource clock;
    private volatile Loaded loaded;

    /** Throws a {@link TerraceException} if the files are not a certificate and its key. */
    public ServerCertificate(Path chainFile, Path keyFile, InstantSource clock) {
        this.chainFile = chainFile;
        this.keyFile = keyFile;
        this.clock = clock;
        loaded = load(read());
    }

    public SslHandler newHandler(ByteBufAllocator allocator) {
        return loaded.context().newHandler(allocator);
    }

    /** Whether it is valid for this DNS name. */
    public boolean names(String host) {
        try {
            return ClientTls.names(loaded.own(), host);
        } catch (CertificateException unreadableNames) {
            return false;
        }
    }

    @Override
    public Instant expiry() {
        return loaded.own().getNotAfter().toInstant();
    }

    @Override
    public @Nullable String trouble() {
        return troubleWith(loaded.own());
    }

    /** It compares content, as times and sizes can stay the same when a link is pointed elsewhere. */
    @Override
    public synchronized boolean reload() {
        Pems pems = read();
        if (pems.equals(loaded.pems())) {
            return false;
        }
        Loaded next = load(pems);
        String trouble = troubleWith(next.own());
        if (trouble != null && trouble() == null) {
            throw new TerraceException(trouble);
        }
        loaded = next;
        return true;
    }

    private @Nullable String troubleWith(X509Certificate certificate) {
        Instant now = clock.instant();
        Instant start = certificate.getNotBefore().toInstant();
        Instant end = certificate.getNotAfter().toInstant();
        if (now.isAfter(end)) {
            return "the certificate in " + chainFile + " expired at " + end;
        }
        return now.isBefore(start) ? "the certificate in " + chainFile + " is not valid until " + start : null;
    }

    private Pems read() {
        return new Pems(Tls.read(chainFile), Tls.read(keyFile));
    }

    private Loaded load(Pems pems) {
        try {
            // Netty would take a half-written chain for a shorter one.
            if (pems.chain().lastIndexOf("-----BEGIN") > pems.chain().lastIndexOf("-----END")) {
                throw new CertificateException("the chain is cut short");
            }
            SslContext server = SslContextBuilder.forServer(streamOf(pems.chain()), streamOf(pems.key()))
                    .build();
            // This client only tests in memory that the key fits the certificate, so it needs to verify no trust or
            // name.
            SslContext anyClient = SslContextBuilder.forClient()
                    .trustManager(InsecureTrustManagerFactory.INSTANCE)
                    .endpointIdentificationAlgorithm(null)
                    .build();
            TlsSelfTest.run(server, anyClient, "localhost");
            return new Loaded(pems, server, firstCertificateIn(pems.chain()));
        } catch (SSLException | CertificateException | IllegalArgumentException e) {
            throw new TerraceException(
                    chainFile + " and " + keyFile + " are not a PEM certificate and its unencrypted PKCS #8 key: "
                            + e.getMessage(),
                    e);
        }
    }

    /** One file may hold the key too, and before the certificates. */
    private static X509Certificate firstCertificateIn(String chain) throws CertificateException {
        String certificates = chain.substring(Math.max(0, chain.indexOf("-----BEGIN CERTIFICATE")));
        return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(streamOf(certificates));
    }

    private static InputStream streamOf(String pem) {
        return new ByteArrayInputStream(pem.getBytes(UTF_8));
    }
}
