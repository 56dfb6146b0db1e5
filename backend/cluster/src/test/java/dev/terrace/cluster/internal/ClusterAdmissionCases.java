package dev.terrace.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.cluster.TerraceNode;
import dev.terrace.protocol.internal.link.Tls;
import dev.terrace.server.game.Game;
import dev.terrace.testkit.internal.tls.SelfSigned;
import io.netty.handler.ssl.JdkSslContext;
import java.io.IOException;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.Test;

/** Which nodes may join a cluster, and which sockets and pages a node lets in. {@link ClusterTest} runs these. */
interface ClusterAdmissionCases {
    @Test
    default void aNodeThatIsSetUpUnlikeTheOthersDoesNotJoin(TwoNodes cluster) throws IOException {
        Path file = cluster.postgres.writeClusterFile(cluster.folder.resolve("odd.toml"));
        Path empty = Files.createDirectory(cluster.folder.resolve("empty"));

        assertThatThrownBy(() -> TerraceNode.start(empty, file, () -> Game.NONE))
                .hasMessageContaining("is not the folder of the world");
        try (TerraceNode odd = TerraceNode.start(cluster.world.path(), file, () -> Game.NONE)) {
            assertThatThrownBy(() -> odd.listen("127.0.0.1", 0)).hasMessageEndingWith("all must use TLS, or none");
        }
    }

    @Test
    default void aNodeWithAnothersAddressOrTheWrongCertificateDoesNotJoin(TwoNodes cluster) throws Exception {
        Path twin = cluster.postgres.writeClusterFile(
                cluster.folder.resolve("twin.toml"), "address = '" + cluster.addresses.get(0) + "'");
        SelfSigned.write(cluster.folder.resolve("stray.pem"), cluster.folder.resolve("stray.key"));
        Path stray = cluster.postgres.writeClusterFile(
                cluster.folder.resolve("stray.toml"),
                "tls_cert = 'stray.pem'",
                "tls_key = 'stray.key'",
                "tls_authority = 'ours.pem'");

        assertThatThrownBy(() -> join(cluster, twin)).hasMessageEndingWith("each needs its own");
        assertThatThrownBy(() -> join(cluster, stray)).hasMessageContaining("stray.pem must name 127.0.0.1");
    }

    @Test
    default void aNodesPortTakesOnlyCertificatesOfItsAuthority(TwoNodes cluster) throws Exception {
        SelfSigned.write(cluster.folder.resolve("theirs.pem"), cluster.folder.resolve("theirs.key"));

        assertThat(isLetIn(cluster, "ours")).isTrue();
        assertThat(isLetIn(cluster, "theirs")).isFalse();
    }

    @Test
    default void aPageOfOneNodeMayConnectToAnother(TwoNodes cluster) {
        JdkSslContext tls = (JdkSslContext) Tls.forMutual(
                false,
                cluster.folder.resolve("ours.pem"),
                cluster.folder.resolve("ours.key"),
                cluster.folder.resolve("ours.pem"));
        HttpClient browser = HttpClient.newBuilder().sslContext(tls.context()).build();
        Predicate<String> connects = origin -> browser.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create(cluster.addresses.get(1)), new WebSocket.Listener() {})
                .thenAccept(WebSocket::abort)
                .handle((done, refusal) -> refusal == null)
                .join();

        assertThat(connects)
                .accepts(cluster.addresses.get(0).replace("wss:", "https:"))
                .rejects("https://127.0.0.1:1");
    }

    private static void join(TwoNodes cluster, Path clusterFile) {
        try (TerraceNode node = TerraceNode.start(cluster.world.path(), clusterFile, () -> Game.NONE)) {
            node.listen("127.0.0.1", 0, cluster.folder.resolve("ours.pem"), cluster.folder.resolve("ours.key"));
        }
    }

    /** With TLS 1.2, the handshake itself tells. */
    private static boolean isLetIn(TwoNodes cluster, String name) throws IOException {
        URI node = URI.create(cluster.database.heartbeats().present().get(0).node());
        JdkSslContext tls = (JdkSslContext) Tls.forMutual(
                false,
                cluster.folder.resolve(name + ".pem"),
                cluster.folder.resolve(name + ".key"),
                cluster.folder.resolve("ours.pem"));
        try (SSLSocket socket =
                (SSLSocket) tls.context().getSocketFactory().createSocket(node.getHost(), node.getPort())) {
            socket.setEnabledProtocols(new String[] {"TLSv1.2"});
            socket.startHandshake();
            return true;
        } catch (SSLException | SocketException refused) {
            return false;
        }
    }
}
