package dev.terrace.server.internal.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.server.internal.connection.ServerLimits;
import org.junit.jupiter.api.Test;

class PacerTest {
    private final Pacer pacer = new Pacer();
    private long tick;
    private long sentBytes;

    @Test
    void aFastLinkIsFullAgainSoonAfterOneLateAnswer() {
        for (int i = 0; i < 10; i++) {
            exchange(pacer.budgetBytes(tick), 1);
        }
        assertThat(pacer.budgetBytes(tick)).isEqualTo(ServerLimits.MAX_BULK_BYTES_PER_TICK);

        exchange(30, 8);
        exchange(pacer.budgetBytes(tick), 1);

        assertThat(pacer.budgetBytes(tick)).isEqualTo(ServerLimits.MAX_BULK_BYTES_PER_TICK);
    }

    @Test
    void aClientCannotAcknowledgeWhatWasNotSent() {
        pacer.sent(100, tick);

        assertThatThrownBy(() -> pacer.acknowledge(101, tick + 1)).hasMessageContaining("more than it was sent");
    }

    private void exchange(int bytes, int roundTripTicks) {
        pacer.sent(bytes, tick);
        sentBytes += bytes;
        tick += roundTripTicks;
        pacer.acknowledge(sentBytes, tick);
    }
}
