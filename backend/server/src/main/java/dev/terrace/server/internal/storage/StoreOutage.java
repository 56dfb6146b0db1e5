package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A read has failed because the whole store is out of order, which says nothing about what was to be read. */
public final class StoreOutage extends TerraceException {
    private static final long serialVersionUID = 1;

    /** Runs a read. If that fails, and the store can read nothing else either, it throws an outage in its place. */
    static <T extends @Nullable Object> T detect(WorldStore store, Supplier<T> read) {
        try {
            return read.get();
        } catch (RuntimeException failure) {
            try {
                List<String> unused = store.mapNames();
            } catch (RuntimeException alsoFailed) {
                throw new StoreOutage(failure);
            }
            throw failure;
        }
    }

    private StoreOutage(RuntimeException cause) {
        super(String.valueOf(cause.getMessage()), cause);
    }
}
