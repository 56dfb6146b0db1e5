package dev.terrace.cluster.internal.node;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.testkit.internal.tls.SelfSigned;
import dev.terrace.world.TerraceException;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeCertificateRenewalTest {
    private static final String HOST = "127.0.0.1";

    @TempDir
    Path folder;

    private final AtomicReference<Instant> now = new AtomicReference<>();

    @Test
    void newFilesAreTakenUpOnceWholeAndAnExpiredCertificateShows() throws Exception {
        SelfSigned.write(folder.resolve("own.pem"), folder.resolve("own.key"));
        SelfSigned.write(folder.resolve("next.pem"), folder.resolve("next.key"), "-validity", "365");
        now.set(Instant.now());
        MutualTls own = open("own");
        MutualTls renewedPeer = open("next");
        assertThat(own.reload()).isFalse();

        now.set(own.expiry().plusSeconds(1));
        assertThat(own.trouble()).contains("own.pem expired at");
        assertThatThrownBy(() -> open("own")).hasMessageContaining("own.pem expired at");

        Files.copy(folder.resolve("next.pem"), folder.resolve("own.pem"), REPLACE_EXISTING);
        assertThatThrownBy(own::reload).isInstanceOf(TerraceException.class);
        assertThat(canCall(renewedPeer, own)).isFalse();

        Files.copy(folder.resolve("next.key"), folder.resolve("own.key"), REPLACE_EXISTING);
        assertThat(own.reload()).isTrue();
        assertThat(own.trouble()).isNull();
        assertThat(List.of(canCall(renewedPeer, own), canCall(own, renewedPeer)))
                .containsOnly(true);
    }

    private MutualTls open(String name) {
        Path certificate = folder.resolve(name + ".pem");
        return new MutualTls(
                new ClusterFile.Certificates(certificate, folder.resolve(name + ".key"), certificate), HOST, now::get);
    }

    private static boolean canCall(MutualTls from, MutualTls to) {
        SslHandler answer = new SslHandler(to.createServerSSLEngine(HOST, 1));
        EmbeddedChannel called = new EmbeddedChannel(answer);
        EmbeddedChannel caller = new EmbeddedChannel(new SslHandler(from.createClientSSLEngine(HOST, 1)));
        try {
            while (!caller.outboundMessages().isEmpty()) {
                called.writeInbound(caller.<Object>readOutbound());
                while (!called.outboundMessages().isEmpty()) {
                    caller.writeInbound(called.<Object>readOutbound());
                }
            }
            return answer.handshakeFuture().isSuccess();
        } catch (DecoderException refused) {
            return false;
        }
    }
}
