package dev.terrace.cluster.internal.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.proto.ByteString;
import org.junit.jupiter.api.Test;

class TicketsTest {
    private long nowNanos;
    private final Tickets<String> tickets = new Tickets<>(() -> nowNanos);

    @Test
    void aTicketWorksOnceAndOnlyWhileItIsYoung() {
        ByteString old = tickets.issue("old");
        nowNanos += Tickets.LIFE_NANOS;
        ByteString young = tickets.issue("young");
        nowNanos++;

        assertThat(tickets.isAnyOpen("old"::equals)).isFalse();
        assertThat(tickets.redeem(old)).isNull();
        assertThat(tickets.redeem(young)).isEqualTo("young");
        assertThat(tickets.redeem(young)).isNull();
    }
}
