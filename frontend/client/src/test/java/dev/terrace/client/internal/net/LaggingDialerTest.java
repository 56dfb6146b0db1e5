package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.link.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LaggingDialerTest {
    private static final long MS = 1_000_000;

    private record Due(long nanos, Runnable task) {}

    private final Queue<Due> timers = new PriorityQueue<>(Comparator.comparingLong(Due::nanos));
    private final List<String> heard = new ArrayList<>();
    private final List<Long> heardNanos = new ArrayList<>();
    private long nowNanos;
    private final Link link = new LaggingDialer(
                    Echo::new, 150, (nanos, task) -> timers.add(new Due(nowNanos + nanos, task)), new Random(1))
            .dial(new Link.Listener() {
                @Override
                public void onMessage(byte[] message) {
                    heard.add("" + message[0]);
                    heardNanos.add(nowNanos);
                }

                @Override
                public void onClosed(String reason) {
                    heard.add(reason);
                }
            });

    @Test
    void aRoundTripTakesTheLagWithJitterAndNothingOvertakes() {
        for (int n = 0; n < 100; n++) {
            runUntil(n * 5L * MS);
            link.send(new byte[] {(byte) n});
        }
        runUntil(1000 * MS);

        assertThat(heard)
                .isEqualTo(IntStream.range(0, 100).mapToObj(Integer::toString).toList());
        LongSummaryStatistics tripMs = IntStream.range(0, 100)
                .mapToLong(n -> heardNanos.get(n) / MS - n * 5L)
                .summaryStatistics();
        assertThat(tripMs.getAverage()).isBetween(145.0, 155.0);
        assertThat(tripMs.getMin()).isBetween(120L, 145L);
        assertThat(tripMs.getMax()).isBetween(155L, 180L);
    }

    @Test
    void closingLosesNothingThatWasSent() {
        link.send(new byte[] {7});
        link.close();
        runUntil(1000 * MS);

        assertThat(heard).containsExactly("7", "closed");
    }

    private void runUntil(long nanos) {
        while (!timers.isEmpty() && timers.peek().nanos() <= nanos) {
            Due due = timers.remove();
            nowNanos = due.nanos();
            due.task().run();
        }
        nowNanos = nanos;
    }

    private record Echo(Link.Listener listener) implements Link {
        @Override
        public void send(byte[] message) {
            listener.onMessage(message);
        }

        @Override
        public long queuedBytes() {
            return 0;
        }

        @Override
        public void close() {
            listener.onClosed("closed");
        }
    }
}
