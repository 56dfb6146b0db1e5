package dev.terrace.server.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    @Test
    void aClockThatIsBehindCostsNothing() {
        RateLimit limit = new RateLimit(20, 2);

        assertThat(List.of(limit.tryTake(1, 1000), limit.tryTake(1, 10), limit.tryTake(1, 10), limit.tryTake(1, 11)))
                .containsExactly(true, true, false, true);
    }
}
