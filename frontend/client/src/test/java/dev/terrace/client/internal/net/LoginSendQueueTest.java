package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoginSendQueueTest implements Link.Listener {
    private final List<Integer> arrivedSizes = new ArrayList<>();

    @Test
    void allButTheHelloAndALittleMoreWaitsForTheWelcomeInOrder() {
        LoginSendQueue queue = new LoginSendQueue(LocalLink.to(link -> this).dial(new Inbox()));

        IntStream.of(5000, 8, 16_000, 9).forEach(size -> queue.send(new byte[size]));
        assertThat(arrivedSizes).containsExactly(5000, 8);

        queue.release();
        queue.send(new byte[20_000]);
        assertThat(arrivedSizes).containsExactly(5000, 8, 16_000, 9, 20_000);
    }

    @Override
    public void onMessage(byte[] message) {
        arrivedSizes.add(message.length);
    }

    @Override
    public void onClosed(String reason) {}
}
