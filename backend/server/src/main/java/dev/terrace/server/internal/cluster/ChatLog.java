package dev.terrace.server.internal.cluster;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The chat and broadcasts of the whole world, in the order in which one node hears them. Each of its servers reads them in
 * that order. The latest are kept for players who were between two servers. Any thread may call it.
 */
public final class ChatLog {
    /** A place in the log. It leads only forwards, so a line is garbage once all readers are past it. */
    private static final class Place {
        volatile @Nullable Entry next;
    }

    private record Entry(ClusterBroadcast.Line line, Place after) {}

    /** One server's way through the log. Only that server's tick thread calls it. */
    public static final class Reader {
        private Place place;
        private ChatPosition position;

        private Reader(Place place, ChatPosition position) {
            this.place = place;
            this.position = position;
        }

        /** Passes on each line that has come since the last call. */
        public void readNew(Consumer<ClusterBroadcast.Line> hearer) {
            for (Entry entry = place.next; entry != null; entry = place.next) {
                place = entry.after();
                position = position.after(entry.line());
                hearer.accept(entry.line());
            }
        }

        /** See {@link ChatPosition#lastNumbers}. */
        public Map<Long, Long> lastNumbers() {
            return position.lastNumbers();
        }
    }

    /** It is new for each run of a node, as the numbers start again. */
    private final long node = ThreadLocalRandom.current().nextLong();

    private final Deque<ClusterBroadcast.Line> recent = new ArrayDeque<>();
    private long recentChars;
    private long lastOwnNumber;
    private Place end = new Place();
    private ChatPosition endPosition = ChatPosition.START;

    /** Adds a line that is said on this node. {@code publisher} runs under the lock, so that lines leave in the order of their numbers. */
    public synchronized void say(
            long tick, String speaker, String text, String team, Consumer<ClusterBroadcast.Line> publisher) {
        ClusterBroadcast.Line line = new ClusterBroadcast.Line(node, ++lastOwnNumber, tick, speaker, text, team);
        add(line);
        publisher.accept(line);
    }

    /** Adds a line unless it is here already, as this node's own are when they come back. */
    public synchronized void add(ClusterBroadcast.Line line) {
        if (endPosition.isPast(line)) {
            return;
        }
        Entry entry = new Entry(line, new Place());
        end.next = entry;
        end = entry.after();
        endPosition = endPosition.after(line);
        recent.add(line);
        recentChars += line.text().length();
        while (recent.size() > ServerLimits.KEPT_CHAT_LINES || recentChars > ServerLimits.KEPT_CHAT_CHARS) {
            recentChars -= recent.remove().text().length();
        }
    }

    /** A reader of the lines that come from now on. */
    public synchronized Reader newReader() {
        return new Reader(end, endPosition);
    }

    /** Those of the latest lines that someone has missed, in order. */
    public synchronized List<ClusterBroadcast.Line> missedAt(ChatPosition position) {
        return recent.stream().filter(position::hasMissed).toList();
    }
}
