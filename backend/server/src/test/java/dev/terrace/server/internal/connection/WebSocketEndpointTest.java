package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.store.internal.folder.WorldSettings;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Against the JDK's WebSocket client, which reads only when it is asked to. */
@Timeout(60)
class WebSocketEndpointTest {
    private final Failures failures = new Failures(System::nanoTime);
    private final CompletableFuture<Link> accepted = new CompletableFuture<>();
    private final ByteArrayOutputStream partial = new ByteArrayOutputStream();
    private final List<byte[]> received = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    @Test
    void messagesOfEverySizeWaitForASlowReaderAndArriveInOrder() {
        Random random = new Random(1);
        List<byte[]> sent = new ArrayList<>();
        for (int size : new int[] {0, 1, 125, 126, 16_374, 16_375, 65_535, 65_536, 16 << 20, 3, 126}) {
            byte[] message = new byte[size];
            random.nextBytes(message);
            sent.add(message);
        }
        try (WebSocketEndpoint endpoint = listen((link, address, quota) -> accept(link))) {
            WebSocket client = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create(endpoint.address()), new Reader())
                    .join();
            Link link = accepted.join();

            sent.forEach(link::send);
            client.request(1);
            await(() -> !received.isEmpty());
            assertThat(link.queuedBytes()).isGreaterThan(ServerLimits.MAX_QUEUED_BYTES);

            client.request(Long.MAX_VALUE / 2);
            await(() -> link.queuedBytes() == 0);
            link.close();
            closed.join();
        }
        assertThat(received).hasSameSizeAs(sent);
        assertThat(Arrays.deepEquals(received.toArray(), sent.toArray())).isTrue();
    }

    @Test
    @SuppressWarnings("FutureReturnValueIgnored") // The connection is lost, however far it has got.
    void anErrorOnANetworkThreadIsReported() {
        try (WebSocketEndpoint endpoint = listen((link, address, quota) -> {
            throw new OutOfMemoryError("on a network thread");
        })) {
            HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create(endpoint.address()), new Reader());

            await(() -> failures.recent() != null);

            assertThat(failures.recent()).isEqualTo("the server failed in a thread of terrace-network");
        }
    }

    private WebSocketEndpoint listen(WebSocketEndpoint.Acceptor acceptor) {
        return new WebSocketEndpoint(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                null,
                PortSetup.of(WorldSettings.DEFAULT),
                failures,
                acceptor);
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.interrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private Link.Listener accept(Link link) {
        accepted.complete(link);
        return new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {}

            @Override
            public void onClosed(String reason) {}
        };
    }

    private final class Reader implements WebSocket.Listener {
        @Override
        public void onOpen(WebSocket socket) {}

        @Override
        public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
            byte[] bytes = new byte[data.remaining()];
            data.get(bytes);
            partial.writeBytes(bytes);
            if (last) {
                received.add(partial.toByteArray());
                partial.reset();
            }
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            closed.complete(null);
            return null;
        }
    }
}
