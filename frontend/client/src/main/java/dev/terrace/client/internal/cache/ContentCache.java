package dev.terrace.client.internal.cache;

import dev.terrace.world.ContentHash;
import org.jspecify.annotations.Nullable;

/**
 * Bytes by hash, within a size limit. Any thread may call it. It promises nothing about what it returns, so the reader
 * checks that against the hash. It never fails: what cannot be kept is downloaded again.
 */
public interface ContentCache {
    byte @Nullable [] get(ContentHash hash);

    void put(ContentHash hash, byte[] content);
}
