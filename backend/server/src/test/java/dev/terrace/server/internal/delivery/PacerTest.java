package dev.terrace.server.internal.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.server.internal.connection.ServerLimits;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void aTrickleIsSeldomAcknowledgedAndNeverStalls() {
        exchange(100, 1);
        int acknowledgements = 0;
        for (int i = 0; i < 100; i++) {
            assertThat(pacer.budgetBytes(tick)).isGreaterThan(4000);
            sentBytes += 40;
            if (pacer.sent(40, tick++)) {
                pacer.acknowledge(sentBytes, 0, tick);
                acknowledgements++;
            }
        }

        assertThat(acknowledgements).isEqualTo(3);
    }

    @Test
    void aTrickleStopsIfNothingIsAcknowledged() {
        exchange(100, 1);
        for (; tick < 1000; tick++) {
            int bytes = Math.min(40, pacer.budgetBytes(tick));
            sentBytes += bytes;
            pacer.sent(bytes, tick);
        }

        assertThat(sentBytes).isLessThan(6000);
    }

    @Test
    void aLinkWithinTheProcessStartsAtFullSpeedAndIsNeverEmptiedForAProbe() {
        Pacer open = Pacer.fullyOpen();
        for (; tick < 1000; tick++) {
            assertThat(open.budgetBytes(tick)).isEqualTo(ServerLimits.MAX_BULK_BYTES_PER_TICK);
            sentBytes += ServerLimits.MAX_BULK_BYTES_PER_TICK;
            open.sent(ServerLimits.MAX_BULK_BYTES_PER_TICK, tick);
            open.acknowledge(sentBytes, 0, tick + 1);
        }
    }

    @Test
    void aLinkWithinTheProcessStillStopsIfNothingIsAcknowledged() {
        Pacer open = Pacer.fullyOpen();
        for (; tick < 100; tick++) {
            int bytes = open.budgetBytes(tick);
            sentBytes += bytes;
            open.sent(bytes, tick);
        }

        assertThat(sentBytes).isEqualTo(ServerLimits.MAX_BULK_BYTES_IN_FLIGHT);
    }

    @Test
    void aClientCannotAcknowledgeWhatWasNotSent() {
        pacer.sent(100, tick);

        assertThatThrownBy(() -> pacer.acknowledge(101, 0, tick + 1)).hasMessageContaining("more than it was sent");
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 300, 600, 1500})
    void jitterAloneDoesNotStarveALink(int roundTripMs) {
        Random random = new Random(1);
        Queue<Long> ends = new ArrayDeque<>();
        Queue<Long> answerTicks = new PriorityQueue<>();
        for (; sentBytes < 500_000 && tick < 100_000; tick++) {
            while (!answerTicks.isEmpty() && answerTicks.peek() <= tick) {
                answerTicks.remove();
                pacer.acknowledge(ends.remove(), 0, tick);
            }
            int bytes = pacer.budgetBytes(tick);
            if (bytes > 0) {
                pacer.sent(bytes, tick);
                sentBytes += bytes;
                ends.add(sentBytes);
                double tripMs = roundTripMs * (random.nextDouble(0.4, 0.6) + random.nextDouble(0.4, 0.6));
                answerTicks.add(tick + (long) Math.ceil(tripMs / Protocol.TICK_MS));
            }
        }
        assertThat(tick * Protocol.TICK_MS / roundTripMs)
                .as("round trips for 500 kB")
                .isLessThan(15);
    }

    @ParameterizedTest
    @CsvSource({"1, 6", "3, 6", "20, 6", "40, 10"})
    void aBusyClientIsNotTakenForANarrowLink(int roundTripTicks, int frameTicks) {
        Queue<Long> ends = new ArrayDeque<>();
        Queue<Long> sendingTicks = new ArrayDeque<>();
        for (; sentBytes < 500_000 && tick < 100_000; tick++) {
            while (tick % frameTicks == 0 && !ends.isEmpty() && sendingTicks.peek() + roundTripTicks <= tick) {
                sendingTicks.remove();
                pacer.acknowledge(ends.remove(), (frameTicks - 1) * Protocol.TICK_MS, tick);
            }
            int bytes = pacer.budgetBytes(tick);
            if (bytes > 0) {
                pacer.sent(bytes, tick);
                sentBytes += bytes;
                ends.add(sentBytes);
                sendingTicks.add(tick);
            }
        }

        assertThat(tick / (roundTripTicks + frameTicks))
                .as("round trips for 500 kB")
                .isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 9})
    void aStallOfTheServerIsNotTakenForAShortRoute(int stalledTick) {
        int roundTripTicks = 4;
        Queue<Long> ends = new ArrayDeque<>();
        Queue<Long> dueTicks = new ArrayDeque<>();
        for (long realTick = 0; sentBytes < 500_000; realTick += tick++ == stalledTick ? roundTripTicks : 1) {
            while (!ends.isEmpty() && dueTicks.peek() <= realTick) {
                dueTicks.remove();
                pacer.acknowledge(ends.remove(), 0, tick);
            }
            int bytes = pacer.budgetBytes(tick);
            if (bytes > 0) {
                pacer.sent(bytes, tick);
                sentBytes += bytes;
                ends.add(sentBytes);
                dueTicks.add(realTick + roundTripTicks);
            }
        }

        assertThat(tick / roundTripTicks).as("round trips for 500 kB").isLessThan(12);
    }

    private void exchange(int bytes, int roundTripTicks) {
        pacer.sent(bytes, tick);
        sentBytes += bytes;
        tick += roundTripTicks;
        pacer.acknowledge(sentBytes, 0, tick);
    }
}
