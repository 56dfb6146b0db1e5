package dev.terrace.cluster.internal.node;

import dev.terrace.protocol.internal.link.Tls;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.ssl.SslContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSession;
import org.apache.pekko.remote.artery.tcp.SSLEngineProvider;
import scala.Option;

/** TLS between nodes. The handshake checks all there is to check: the authority, and the name of the node that is called. */
final class MutualTls implements SSLEngineProvider {
    private final SslContext asServer;
    private final SslContext asClient;

    MutualTls(ClusterFile.Certificates files, String ownHost) {
        Tls.checkMutual(files.certificate(), files.key(), files.authority(), ownHost);
        asServer = Tls.forMutual(true, files.certificate(), files.key(), files.authority());
        asClient = Tls.forMutual(false, files.certificate(), files.key(), files.authority());
    }

    @Override
    public SSLEngine createServerSSLEngine(String host, int port) {
        return asServer.newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    @Override
    public SSLEngine createClientSSLEngine(String host, int port) {
        return asClient.newEngine(ByteBufAllocator.DEFAULT, host, port);
    }

    @Override
    public Option<Throwable> verifyClientSession(String host, SSLSession unused) {
        return Option.empty();
    }

    @Override
    public Option<Throwable> verifyServerSession(String host, SSLSession unused) {
        return Option.empty();
    }
}
