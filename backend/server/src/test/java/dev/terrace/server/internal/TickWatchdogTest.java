package dev.terrace.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.GameCodeTracker;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TickWatchdogTest {
    private final List<String> log = new ArrayList<>();
    private final GameCodeTracker activity = new GameCodeTracker();
    private long nowSeconds;
    private final TickWatchdog watchdog =
            new TickWatchdog(activity, () -> TimeUnit.SECONDS.toNanos(nowSeconds), (line, stack) -> log.add(line));

    @Test
    void aStuckTickIsLoggedOnceAMinuteWithTheInnermostCode() {
        watchdog.begin(TickWatchdog.Work.TICK);

        int patience =
                activity.during("a timer", () -> activity.during("scripts/a.lua", () -> secondsUntilGivenUp(100)));

        assertThat(patience).isEqualTo(ServerLimits.ABANDONED_TICK_SECONDS);
        assertThat(log)
                .containsExactly(
                        "The tick has not ended after 3 seconds, and is in scripts/a.lua",
                        "The tick has not ended after 63 seconds, and is in scripts/a.lua");
    }

    @Test
    void aStopWaitsLongerForTheDiskThanForTheGame() {
        watchdog.begin(TickWatchdog.Work.STOP);
        assertThat(secondsUntilGivenUp(100)).isEqualTo(ServerLimits.LAST_SAVE_SECONDS);

        watchdog.begin(TickWatchdog.Work.STOP);
        int patience = activity.during("a listener of Left", () -> secondsUntilGivenUp(100));
        assertThat(patience).isEqualTo(ServerLimits.ABANDONED_TICK_SECONDS);
    }

    @Test
    void aGamesStartMayBlockButAScriptInItMayNot() {
        watchdog.begin(TickWatchdog.Work.START);
        secondsUntilGivenUp(10);
        assertThat(log).isEmpty();

        activity.during("scripts/a.lua", () -> secondsUntilGivenUp(3));
        assertThat(log).containsExactly("The start has not ended after 3 seconds, and is in scripts/a.lua");
    }

    @Test
    void aPauseOfTheWholeProcessIsNoHang() {
        watchdog.begin(TickWatchdog.Work.TICK);
        nowSeconds += 600;

        assertThat(watchdog.check()).isNull();
        assertThat(log).isEmpty();
    }

    /** Lets so many seconds pass, and returns the first at which a stop would give up, or 0. */
    private int secondsUntilGivenUp(int seconds) {
        int first = 0;
        for (int second = 1; second <= seconds; second++) {
            nowSeconds++;
            if (watchdog.check() != null && first == 0) {
                first = second;
            }
        }
        return first;
    }
}
