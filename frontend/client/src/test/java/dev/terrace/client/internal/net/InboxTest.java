package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InboxTest {
    private final Inbox inbox = new Inbox();
    private final List<Long> acknowledged = new ArrayList<>();

    @BeforeEach
    void connect() {
        inbox.answerOn(LocalLink.to(link -> new Link.Listener() {
                    @Override
                    public void onMessage(byte[] message) {
                        acknowledged.add(MessageParser.fromClient(message).getReceivedBulkBytes());
                    }

                    @Override
                    public void onClosed(String reason) {}
                })
                .dial(inbox));
    }

    private void receive(int bulkBytes) {
        inbox.onMessage(Wire.ServerMessage.newBuilder()
                .setBulk(ByteString.copyFrom(new byte[bulkBytes]))
                .build()
                .toByteArray());
    }

    @Test
    void acknowledgementsWaitForNoFrame() {
        receive(100);
        receive(0);
        receive(50);

        assertThat(acknowledged).containsExactly(100L, 150L);
    }

    @Test
    void aPieceThatNeedsNoneIsCoveredByTheNext() {
        inbox.onMessage(Wire.ServerMessage.newBuilder()
                .setBulk(ByteString.copyFrom(new byte[30]))
                .setBulkNeedsNoAck(true)
                .build()
                .toByteArray());
        receive(0);
        inbox.poll();
        receive(50);

        assertThat(acknowledged).containsExactly(80L);
    }

    @Test
    void theyPauseWhileFramesLagFarBehind() {
        long pieces = (ClientLimits.MAX_UNREAD_BYTES / 2) >> 20;
        for (long i = 0; i < pieces; i++) {
            receive(1 << 20);
        }
        assertThat(acknowledged).doesNotContain(pieces << 20);

        inbox.poll();

        assertThat(acknowledged).endsWith(pieces << 20);
    }
}
