package dev.terrace.server.internal.connection;

import dev.terrace.protocol.internal.wire.Wire;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One client's parsed messages that the tick has not taken yet, and what they cost. Any thread may call it. */
final class UnreadMessages {
    record Unread(Wire.ClientMessage message, int sentBytes, long parsedBytes) {}

    private final Queue<Unread> queue = new ConcurrentLinkedQueue<>();
    private final AtomicInteger count = new AtomicInteger();
    private final AtomicLong parsedBytes = new AtomicLong();

    void add(Unread next) {
        count.incrementAndGet();
        parsedBytes.addAndGet(next.parsedBytes());
        queue.add(next);
    }

    @Nullable
    Unread poll() {
        Unread next = queue.poll();
        if (next != null) {
            count.decrementAndGet();
            parsedBytes.addAndGet(-next.parsedBytes());
        }
        return next;
    }

    void clear() {
        while (!queue.isEmpty()) {
            poll();
        }
    }

    int count() {
        return count.get();
    }

    long parsedBytes() {
        return parsedBytes.get();
    }
}
