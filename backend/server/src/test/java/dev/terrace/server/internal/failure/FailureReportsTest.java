package dev.terrace.server.internal.failure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class FailureReportsTest {
    private final List<String> log = new ArrayList<>();
    private long nowSeconds;

    private final ReportThrottle throttle = new ReportThrottle(this::clockNanos);

    @Test
    void aPlaceThatKeepsFailingIsHeldBackWithACountAndHidesNoOther() {
        for (int i = 1; i <= 100; i++) {
            throttle.offer("timer", "error " + i, log::add);
        }
        throttle.offer("command", "another", log::add);
        nowSeconds += ServerLimits.SECONDS_PER_ERROR_REPORT;
        throttle.offer("timer", "later", log::add);
        throttle.offer("timer", "too soon", log::add);

        assertThat(log)
                .containsExactly(
                        "error 1", "error 2", "error 3", "another", "later (and 97 more since the last report)");
    }

    @Test
    void placesWithoutEndShareOneAllowance() {
        for (int i = 0; i < 10 * ServerLimits.MAX_ERROR_PLACES; i++) {
            throttle.offer("place " + i, "error", log::add);
        }

        assertThat(log).hasSize(ServerLimits.MAX_ERROR_PLACES + ServerLimits.ERROR_REPORTS_AT_ONCE);
    }

    @Test
    void onlyTheServersOwnFailureMakesItUnhealthyAndThatPasses() {
        Failures failures = new Failures(this::clockNanos);

        failures.inGame("a timer", new IllegalStateException());
        assertThat(failures.recent()).isNull();

        failures.inServer("a worker", new IllegalStateException());
        nowSeconds += ServerLimits.UNHEALTHY_SECONDS - 1;
        assertThat(failures.recent()).isEqualTo("the server failed in a worker");

        nowSeconds++;
        assertThat(failures.recent()).isNull();
    }

    private long clockNanos() {
        return TimeUnit.SECONDS.toNanos(nowSeconds);
    }
}
