package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.net.Inbox;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.server.internal.connection.PortSetup;
import dev.terrace.server.internal.connection.WebSocketEndpoint;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.testkit.internal.tls.SelfSigned;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server encrypts short messages itself, and leaves the others to Netty. A client must not notice the difference. */
@Timeout(60)
class EncryptedLinkTest {
    private static final int[] SIZES = {0, 27, 125, 126, 15_356, 15_357, 16_384, 65_536};

    @TempDir
    static Path folder;

    private final Random random = new Random(1);
    private final CompletableFuture<Link> accepted = new CompletableFuture<>();

    @BeforeAll
    static void makeCertificate() throws Exception {
        SelfSigned.write(folder.resolve("cert.pem"), folder.resolve("key.pem"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TLSv1.3", "TLSv1.2"})
    void messagesArriveInOrderThroughAFullSocketAndAChangeOfKeys(String version) throws Exception {
        SSLSocket socket = trustingSocket(version);
        try (WebSocketEndpoint endpoint = listen();
                RawClient client = new RawClient(socket, endpoint.address())) {
            Link link = accepted.join();
            List<byte[]> sent = new ArrayList<>();

            // Short messages fill the socket, so that it takes only a part of the last one's record.
            do {
                IntStream.range(0, 20).forEach(i -> sent.add(send(link, 10_007)));
            } while (drains(link));
            Arrays.stream(SIZES).forEach(size -> sent.add(send(link, size)));
            expect(client, sent);

            socket.startHandshake();
            for (int size : SIZES) {
                expect(client, List.of(send(link, size), send(link, 27)));
            }
        }
    }

    private static boolean drains(Link link) {
        for (int waitedMs = 0; waitedMs < 300 && link.queuedBytes() > 0; waitedMs++) {
            LockSupport.parkNanos(1_000_000);
        }
        return link.queuedBytes() == 0;
    }

    private byte[] send(Link link, int size) {
        byte[] message = new byte[size];
        random.nextBytes(message);
        link.send(message);
        return message;
    }

    private static void expect(RawClient client, List<byte[]> messages) throws IOException {
        for (byte[] message : messages) {
            assertThat(Arrays.mismatch(client.next(RawClient.BINARY), message)).isEqualTo(-1);
        }
    }

    private WebSocketEndpoint listen() {
        return new WebSocketEndpoint(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                new ServerCertificate(folder.resolve("cert.pem"), folder.resolve("key.pem"), InstantSource.system()),
                PortSetup.of(WorldSettings.DEFAULT),
                new Failures(System::nanoTime),
                (link, address, quota) -> {
                    accepted.complete(link);
                    return new Inbox();
                });
    }

    private static SSLSocket trustingSocket(String version) throws Exception {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null);
        try (InputStream pem = Files.newInputStream(folder.resolve("cert.pem"))) {
            trusted.setCertificateEntry(
                    "server", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance(version);
        context.init(null, trust.getTrustManagers(), null);
        return (SSLSocket) context.getSocketFactory().createSocket();
    }
}
