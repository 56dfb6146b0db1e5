package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.stream.IntStream;

/** What one connection was told, of which each expectation uses up all as far as the line that it finds. */
final class NoticeLog {
    private static final int SHOWN_LINES = 5;

    private final List<String> notices;
    private int firstUnread;

    NoticeLog(List<String> notices) {
        this.notices = notices;
    }

    void expect(String text) {
        List<String> unread = unread();
        int index = indexOf(text, unread);
        if (index < 0) {
            List<String> last = unread.subList(Math.max(0, unread.size() - SHOWN_LINES), unread.size());
            throw new TerraceException("expected a line with \"" + text + "\", but found "
                    + (last.isEmpty() ? "no new line" : "\"" + String.join("\", \"", last) + "\""));
        }
        firstUnread += index + 1;
    }

    void expectNone(String text) {
        int index = indexOf(text, unread());
        if (index >= 0) {
            throw new TerraceException(
                    "expected no line with \"" + text + "\", but found \"" + unread().get(index) + "\"");
        }
    }

    private List<String> unread() {
        return notices.subList(firstUnread, notices.size());
    }

    private static int indexOf(String text, List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(text))
                .findFirst()
                .orElse(-1);
    }
}
