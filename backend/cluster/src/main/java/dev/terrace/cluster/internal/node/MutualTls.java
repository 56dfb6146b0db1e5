package dev.terrace.cluster.internal.node;

import dev.terrace.protocol.internal.link.RenewableCertificate;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.world.TerraceException;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSession;
import org.apache.pekko.remote.artery.tcp.SSLEngineProvider;
import org.jspecify.annotations.Nullable;
import scala.Option;

/**
 * Mutual TLS between nodes. The handshake checks the certificate's authority and the name of the node that is called.
 * When the files are renewed, the authority's included, connections that open afterwards use the new ones.
 */
final class MutualTls implements SSLEngineProvider, RenewableCertificate {
    private record Loaded(List<String> pems, ServerCertificate own, SslContext asServer, SslContext asClient) {}

    private final ClusterFile.Certificates files;
    private final String ownHost;
    private final InstantSource clock;
    private volatile Loaded loaded;

    /** Throws a {@link TerraceException} if other nodes would refuse the files. */
    MutualTls(ClusterFile.Certificates files, String ownHost, InstantSource clock) {
        this.files = files;
        this.ownHost = ownHost;
        this.clock = clock;
        loaded = load(read());
    }

    @Override
    public synchronized boolean reload() {
        List<String> pems = read();
        if (pems.equals(loaded.pems())) {
            return false;
        }
        loaded = load(pems);
        return true;
    }

    @Override
    public Instant expiry() {
        return loaded.own().expiry();
    }

    @Override
    public @Nullable String trouble() {
        return loaded.own().trouble();
    }

    @Override
    public SSLEngine createServerSSLEngine(String host, int port) {
        return loaded.asServer().newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    @Override
    public SSLEngine createClientSSLEngine(String host, int port) {
        return loaded.asClient().newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    @Override
    public Option<Throwable> verifyClientSession(String host, SSLSession unused) {
        return Option.empty();
    }

    @Override
    public Option<Throwable> verifyServerSession(String host, SSLSession unused) {
        return Option.empty();
    }

    private List<String> read() {
        return Stream.of(files.certificate(), files.key(), files.authority())
                .map(Tls::read)
                .toList();
    }

    private Loaded load(List<String> pems) {
        ServerCertificate own = new ServerCertificate(files.certificate(), files.key(), clock);
        String trouble = own.trouble();
        if (trouble != null) {
            throw new TerraceException(trouble);
        }
        Tls.checkMutual(files.certificate(), files.key(), files.authority(), ownHost);
        return new Loaded(
                pems,
                own,
                Tls.forMutual(true, files.certificate(), files.key(), files.authority()),
                Tls.forMutual(false, files.certificate(), files.key(), files.authority()));
    }
}
