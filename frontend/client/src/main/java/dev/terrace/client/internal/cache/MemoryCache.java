package dev.terrace.client.internal.cache;

import dev.terrace.world.ContentHash;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cache that lasts as long as its process. */
public final class MemoryCache implements ContentCache {
    private final Map<ContentHash, byte[]> entries = new HashMap<>();
    private final LeastRecentlyUsed uses;

    public MemoryCache(long maxBytes) {
        uses = new LeastRecentlyUsed(maxBytes);
    }

    @Override
    public synchronized byte @Nullable [] get(ContentHash hash) {
        byte[] content = entries.get(hash);
        if (content != null) {
            uses.use(hash, content.length);
        }
        return content;
    }

    @Override
    public synchronized void put(ContentHash hash, byte[] content) {
        entries.put(hash, content);
        uses.use(hash, content.length).forEach(entries::remove);
    }
}
