package dev.terrace.client.internal;

import dev.terrace.client.internal.cache.ContentCache;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * What a client is given. Tests pass an executor and a clock that they step.
 *
 * @param workers where chunks are unpacked and meshed, and the cache is read and written
 * @param clockNanos a clock that never goes back
 * @param fetchesImages false for a client that draws nothing
 */
public record ClientSetup(
        String name,
        ContentCache cache,
        Executor workers,
        LongSupplier clockNanos,
        boolean fetchesImages,
        String password) {
    /** For a guest. */
    public ClientSetup(
            String name, ContentCache cache, Executor workers, LongSupplier clockNanos, boolean fetchesImages) {
        this(name, cache, workers, clockNanos, fetchesImages, "");
    }

    @Override
    public String toString() {
        return "ClientSetup[" + name + "]";
    }
}
