package dev.terrace.client.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.world.TerraceException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ServerConnectionTest {
    private final Queue<Runnable> dials = new ArrayDeque<>();
    private boolean reachable = true;
    private final ServerConnection connection = new ServerConnection(this::dial, dials::add);

    @Test
    void aRefusedDialIsFollowedByAPause() {
        failADial(1_000, 1_001);

        assertThat(startsToDialAt(1_500)).isFalse();
        assertThat(startsToDialAt(2_000)).isTrue();
    }

    @Test
    void aDialThatTimedOutIsFollowedByTheNextAtOnce() {
        failADial(1_000, 11_000);

        assertThat(startsToDialAt(11_000)).isTrue();
    }

    @Test
    void aHelloThatWasNeverAnsweredIsFollowedByADialAtOnce() {
        connection.drop(0);
        assertThat(startsToDialAt(1_000)).isTrue();
        dials.remove().run();
        assertThat(connection.redial(TimeUnit.MILLISECONDS.toNanos(1_001))).isTrue();

        connection.drop(TimeUnit.SECONDS.toNanos(16));

        assertThat(startsToDialAt(16_000)).isTrue();
    }

    private void failADial(long startMs, long endMs) {
        reachable = false;
        connection.drop(0);
        assertThat(startsToDialAt(startMs)).isTrue();
        dials.remove().run();
        assertThat(startsToDialAt(endMs)).isFalse();
    }

    private boolean startsToDialAt(long ms) {
        connection.redial(TimeUnit.MILLISECONDS.toNanos(ms));
        return !dials.isEmpty();
    }

    private Link dial(Link.Listener listener) {
        if (!reachable) {
            throw new TerraceException("it does not answer");
        }
        return LocalLink.to(link -> new Inbox()).dial(listener);
    }
}
