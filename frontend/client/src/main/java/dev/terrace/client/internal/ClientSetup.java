package dev.terrace.client.internal;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * What a client is given. Tests pass an executor and a clock that they step.
 *
 * @param workers where chunks are unpacked and meshed, and the cache and the keys are read and written
 * @param clockNanos a clock that never goes back
 * @param fetchesImages false for a client that draws nothing
 * @param password empty for a guest
 */
public record ClientSetup(
        String name,
        ContentCache cache,
        Executor workers,
        LongSupplier clockNanos,
        boolean fetchesImages,
        String password,
        LoginKeyStore keys) {
    /** For a guest whose key lasts no longer than the client. */
    public ClientSetup(
            String name, ContentCache cache, Executor workers, LongSupplier clockNanos, boolean fetchesImages) {
        this(name, cache, workers, clockNanos, fetchesImages, "", new MemoryKeyStore());
    }

    @Override
    public String toString() {
        return "ClientSetup[" + name + "]";
    }
}
