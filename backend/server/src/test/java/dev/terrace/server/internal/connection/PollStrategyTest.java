package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.SelectStrategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PollStrategyTest {
    private static final long MS = TimeUnit.MILLISECONDS.toNanos(1);

    private final List<Long> sleeps = new ArrayList<>();
    private long nanosToTick = 45 * MS;
    private final PollStrategy strategy = new PollStrategy(() -> nanosToTick, nanos -> {
        sleeps.add(nanos);
        nanosToTick -= nanos;
    });

    @Test
    void anIdleLoopSleepsEverShorterAndIsAwakeBeforeTheTick() throws Exception {
        for (int i = 0; i < 100; i++) {
            assertThat(strategy.calculateStrategy(() -> 0, false)).isEqualTo(SelectStrategy.SELECT);
        }

        assertThat(sleeps)
                .hasSizeBetween(4, 8)
                .startsWith(PollStrategy.MAX_SLEEP_NANOS)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(nanosToTick).isGreaterThanOrEqualTo(sleeps.get(sleeps.size() - 1));
    }

    @Test
    void aLoopWithWorkOrALateTickNeverSleeps() throws Exception {
        assertThat(strategy.calculateStrategy(() -> 3, false)).isEqualTo(3);
        assertThat(strategy.calculateStrategy(() -> 0, true)).isZero();
        nanosToTick = -20 * MS;
        assertThat(strategy.calculateStrategy(() -> 0, false)).isEqualTo(SelectStrategy.SELECT);

        assertThat(sleeps).isEmpty();
    }
}
