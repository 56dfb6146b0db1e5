package dev.terrace.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EarlyTicksTest {
    private static final long UNTIL_DUE_NANOS = 40_000_000;

    private boolean anyonePlays;
    private boolean hasWork = true;
    private final EarlyTicks ticks = new EarlyTicks(() -> anyonePlays, () -> hasWork);

    @Test
    void withNoOwnerLoggingInATickWaitsForItsTime() {
        assertThat(ticks.sleepNanos(UNTIL_DUE_NANOS)).isEqualTo(UNTIL_DUE_NANOS);
    }

    @Test
    void aLoginThatNeverEndsGainsOnlyAFewTicks() {
        ticks.allow();
        int early = 0;
        for (int tick = 0; tick < 100; tick++) {
            early += ticks.sleepNanos(UNTIL_DUE_NANOS) == 0 ? 1 : 0;
            ticks.ticked();
        }

        assertThat(early).isEqualTo(EarlyTicks.TICKS);
    }

    @Test
    void theClockIsNeverHurriedWhileSomebodyPlays() {
        ticks.allow();
        anyonePlays = true;

        assertThat(ticks.sleepNanos(UNTIL_DUE_NANOS)).isEqualTo(UNTIL_DUE_NANOS);
    }

    @Test
    void withNoWorkItLooksAgainSoonAndNeverOversleeps() {
        ticks.allow();
        hasWork = false;

        assertThat(ticks.sleepNanos(UNTIL_DUE_NANOS)).isEqualTo(EarlyTicks.POLL_NANOS);
        assertThat(ticks.sleepNanos(1000)).isEqualTo(1000);
    }
}
