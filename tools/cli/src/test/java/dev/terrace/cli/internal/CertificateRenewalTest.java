package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.client.internal.net.Inbox;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.server.internal.LiveServer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.tls.SelfSigned;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A certificate's files are links into an archive, and are pointed elsewhere one after the other, as certbot does it. */
@Timeout(60)
class CertificateRenewalTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @TempDir
    static Path archive;

    private Path live;

    @BeforeAll
    static void issue() throws Exception {
        SelfSigned.write(
                archive.resolve("expired.pem"), archive.resolve("expired.key"), "-startdate", "-2d", "-validity", "1");
        SelfSigned.write(archive.resolve("fresh.pem"), archive.resolve("fresh.key"));
    }

    @BeforeEach
    void makeFolder() throws IOException {
        live = Files.createTempDirectory(archive, "live");
    }

    @Test
    void anExpiredCertificateFailsHealthUntilItIsRenewedUnderTheRunningServer() throws Exception {
        WorldFolder world = new WorldFolder(live.resolve("world"));
        world.putMap(Scenario.parse("yard", "level 0\n ..").map()::copyTo);
        try (LiveServer server = new LiveServer(world, Game.NONE);
                MetricsEndpoint metrics = new MetricsEndpoint(LOOPBACK, server);
                WebSockets sockets = new WebSockets(archive.resolve("fresh.pem"))) {
            String address = server.listen(LOOPBACK, link("cert", "expired.pem"), link("key", "expired.key"));
            assertThat(OperationsTest.get(metrics.address() + "/health"))
                    .startsWith("503 the certificate in " + live.resolve("cert") + " expired at");

            link("cert", "fresh.pem");
            link("key", "fresh.key");
            while (server.certificateTrouble() != null) {
                server.load().get();
            }

            assertThat(OperationsTest.get(metrics.address() + "/health")).isEqualTo("200 ok\n");
            sockets.dialer(address).dial(new Inbox()).close();
        }
    }

    @Test
    void aHalfReplacedPairKeepsTheOldCertificate() throws IOException {
        ServerCertificate certificate = load("expired", InstantSource.system());
        Instant oldExpiry = certificate.expiry();
        assertThat(certificate.reload()).isFalse();

        link("cert", "fresh.pem");
        assertThatThrownBy(certificate::reload).hasMessageContaining("are not a PEM certificate and its");
        link("key", "missing.key");
        assertThatThrownBy(certificate::reload).isInstanceOf(TerraceException.class);
        link("key", "fresh.key");
        Files.writeString(
                archive.resolve("cut.pem"),
                Files.readString(archive.resolve("fresh.pem")) + "-----BEGIN CERTIFICATE-----\nMIIB");
        link("cert", "cut.pem");
        assertThatThrownBy(certificate::reload).hasMessageContaining("cut short");
        assertThat(certificate.expiry()).isEqualTo(oldExpiry);

        link("cert", "fresh.pem");
        assertThat(certificate.reload()).isTrue();
        assertThat(certificate.expiry()).isAfter(oldExpiry);
    }

    @Test
    void aValidCertificateIsNotGivenUpForAnExpiredOneAndShowsWhenItExpiresItself() throws IOException {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.now());
        ServerCertificate certificate = load("fresh", now::get);

        link("cert", "expired.pem");
        link("key", "expired.key");
        assertThatThrownBy(certificate::reload).hasMessageContaining("expired at");
        assertThat(certificate.trouble()).isNull();

        now.set(certificate.expiry().plusSeconds(1));
        assertThat(certificate.trouble()).endsWith("expired at " + certificate.expiry());
    }

    private ServerCertificate load(String name, InstantSource clock) throws IOException {
        return new ServerCertificate(link("cert", name + ".pem"), link("key", name + ".key"), clock);
    }

    private Path link(String name, String target) throws IOException {
        Files.deleteIfExists(live.resolve(name));
        return Files.createSymbolicLink(live.resolve(name), archive.resolve(target));
    }
}
