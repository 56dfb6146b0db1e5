package dev.terrace.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class TickTimerTest {
    private final List<String> log = new ArrayList<>();
    private long nowMs;
    private final TickTimer timer = new TickTimer(() -> TimeUnit.MILLISECONDS.toNanos(nowMs), log::add);

    @Test
    void aSlowTickIsLoggedWithItsPartsButNotEveryOneOfARun() {
        nowMs = 20_000;
        tick(10);
        tick(70);
        tick(80);
        nowMs += 10_000;
        tick(90);

        assertThat(log)
                .containsExactly(
                        "A tick took 73 ms: simulation 3 ms, events 70 ms",
                        "A tick took 93 ms: simulation 3 ms, events 90 ms; 1 more were slow since the last report");
    }

    private void tick(int eventsMs) {
        timer.start();
        nowMs += 3;
        timer.accept(Server.Part.SIMULATION);
        nowMs += eventsMs;
        timer.accept(Server.Part.EVENTS);
        assertThat(timer.end()).isEqualTo(TimeUnit.MILLISECONDS.toNanos(3L + eventsMs));
    }
}
