package dev.terrace.protocol.internal.link;

import dev.terrace.world.TerraceException;
import io.netty.channel.Channel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import org.jspecify.annotations.Nullable;

/** A client's TLS, which verifies each server's certificate and name. */
public final class ClientTls {
    /** The type of a host's name among a certificate's alternative names. */
    private static final Integer DNS_NAME = 2;

    private final SslContext context;

    /** Trusts the certificates in a PEM file, or for null the system's. Throws a {@link TerraceException} for a bad file. */
    public ClientTls(@Nullable Path trusted) {
        try {
            SslContextBuilder builder = SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS");
            context = (trusted == null ? builder : builder.trustManager(Tls.pemIn(trusted))).build();
        } catch (SSLException | IllegalArgumentException e) {
            throw new TerraceException(trusted + ": not a PEM certificate: " + e.getMessage(), e);
        }
    }

    /** Adds TLS to a new channel. A certificate that will not do reaches its pipeline as an exception. */
    public void secure(Channel channel, String host, int port) {
        channel.pipeline()
                .addLast(
                        host.contains("_")
                                ? checkingNameAfterwards(channel, host)
                                : context.newHandler(channel.alloc(), host, port));
    }

    /** The JDK refuses every certificate for a host with an underscore, so there it verifies the chain alone. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a refused channel to close.
    private SslHandler checkingNameAfterwards(Channel channel, String host) {
        SslHandler handler = context.newHandler(channel.alloc());
        SSLParameters parameters = handler.engine().getSSLParameters();
        // The engine would take null to mean no change.
        parameters.setEndpointIdentificationAlgorithm("");
        handler.engine().setSSLParameters(parameters);
        handler.handshakeFuture().addListener(handshake -> {
            try {
                if (handshake.isSuccess()) {
                    checkName(handler.engine().getSession(), host);
                }
            } catch (CertificateException | SSLException e) {
                channel.pipeline().fireExceptionCaught(e);
                channel.close();
            }
        });
        return handler;
    }

    private static void checkName(SSLSession session, String host) throws CertificateException, SSLException {
        if (!names((X509Certificate) session.getPeerCertificates()[0], host)) {
            throw new CertificateException("it does not name " + host);
        }
    }

    static boolean names(X509Certificate certificate, String host) throws CertificateException {
        Collection<List<?>> names = certificate.getSubjectAlternativeNames();
        return names != null
                && names.stream().anyMatch(name -> DNS_NAME.equals(name.get(0)) && matches((String) name.get(1), host));
    }

    /** A wildcard stands for the whole first label, and needs two more after it. */
    private static boolean matches(String name, String host) {
        return name.equalsIgnoreCase(host)
                || (name.matches("\\*\\.[^.]+\\..+") && name.equalsIgnoreCase(host.replaceFirst("^[^.]+", "*")));
    }
}
