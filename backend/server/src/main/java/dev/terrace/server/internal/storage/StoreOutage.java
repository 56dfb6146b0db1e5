package dev.terrace.server.internal.storage;

import dev.terrace.world.TerraceException;

/** A read has failed because the whole store is out of order, which says nothing about what was to be read. */
public final class StoreOutage extends TerraceException {
    private static final long serialVersionUID = 1;

    StoreOutage(RuntimeException cause) {
        super(String.valueOf(cause.getMessage()), cause);
    }
}
