package dev.terrace.server.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChatLogTest {
    private final ChatLog log = new ChatLog();

    @Test
    void aPlayerHasMissedJustWhatItsLastNodeHadNotReadWhateverTheOrderThere() {
        ChatLog other = new ChatLog();
        ChatLog.Reader reader = other.newReader();
        List.of(line(2, 1, 0), line(1, 1, 0)).forEach(other::add);
        reader.readNew(line -> {});
        other.add(line(2, 2, 0));
        List.of(line(1, 1, 0), line(1, 2, 0), line(2, 1, 0), line(2, 2, 0)).forEach(log::add);

        assertThat(log.missedAt(new ChatPosition(0, reader.lastNumbers())))
                .containsExactly(line(1, 2, 0), line(2, 2, 0));
    }

    @Test
    void aPlayerWhoseFirstNodeWasNewHasMissedNothingFromBeforeItsLogin() {
        List.of(line(1, 1, 99), line(1, 2, 100)).forEach(log::add);

        assertThat(log.missedAt(new ChatPosition(100, Map.of()))).containsExactly(line(1, 2, 100));
    }

    @Test
    void itKeepsOnlyTheLatestLinesButASlowReaderGetsEachOnce() {
        ChatLog.Reader reader = log.newReader();
        List<ClusterBroadcast.Line> published = new ArrayList<>();
        for (int i = 0; i < ServerLimits.KEPT_CHAT_LINES + 5; i++) {
            log.say(0, "ann", "hello", "", published::add);
        }
        published.forEach(log::add);
        assertThat(log.missedAt(ChatPosition.START)).isEqualTo(published.subList(5, published.size()));

        log.say(0, "", "x".repeat(ServerLimits.KEPT_CHAT_CHARS - 5), "", published::add);

        assertThat(log.missedAt(ChatPosition.START)).hasSize(2);
        List<ClusterBroadcast.Line> read = new ArrayList<>();
        reader.readNew(read::add);
        assertThat(read).isEqualTo(published);
    }

    private static ClusterBroadcast.Line line(long node, long number, long tick) {
        return new ClusterBroadcast.Line(node, number, tick, "ann", "hello", "");
    }
}
