package dev.terrace.client.internal.cache;

import dev.terrace.world.ContentHash;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tracks the size of a cache's entries, and chooses which to evict. Not thread-safe. */
final class LeastRecentlyUsed {
    private final long maxBytes;
    private final Map<ContentHash, Long> sizes = new LinkedHashMap<>();
    private long totalBytes;

    LeastRecentlyUsed(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Notes that an entry was written or read, and returns those that no longer fit. */
    List<ContentHash> use(ContentHash hash, long sizeBytes) {
        Long oldSize = sizes.remove(hash);
        sizes.put(hash, sizeBytes);
        totalBytes += sizeBytes - (oldSize == null ? 0 : oldSize);
        List<ContentHash> evicted = new ArrayList<>();
        for (Iterator<Map.Entry<ContentHash, Long>> oldest = sizes.entrySet().iterator(); totalBytes > maxBytes; ) {
            Map.Entry<ContentHash, Long> entry = oldest.next();
            totalBytes -= entry.getValue();
            evicted.add(entry.getKey());
            oldest.remove();
        }
        return evicted;
    }
}
