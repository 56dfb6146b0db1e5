package dev.terrace.server.internal.connection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Memory that many holders share. When it runs out, those that hold most lose theirs, so that holders who hoard cannot
 * starve one who needs a little. Any thread may call it.
 */
final class MemoryPool<T> {
    private final long maxBytes;
    private final Map<T, Long> held = new HashMap<>();
    private long totalBytes;

    MemoryPool(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /**
     * Sets how much a holder uses, and returns the holders that must be evicted for the rest to fit. Their memory no
     * longer counts.
     */
    synchronized List<T> hold(T holder, long bytes) {
        release(holder);
        held.put(holder, bytes);
        totalBytes += bytes;
        List<T> evicted = new ArrayList<>();
        while (totalBytes > maxBytes) {
            T largest = Collections.max(held.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            release(largest);
            evicted.add(largest);
        }
        return evicted;
    }

    synchronized void release(T holder) {
        Long bytes = held.remove(holder);
        totalBytes -= bytes == null ? 0 : bytes;
    }
}
