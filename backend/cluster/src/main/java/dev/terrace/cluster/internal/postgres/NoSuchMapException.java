package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;

/** A map cannot be taken because it, or its template, has been deleted. */
public final class NoSuchMapException extends TerraceException {
    private static final long serialVersionUID = 1;

    NoSuchMapException(String storedName) {
        super("the world has no map named " + storedName);
    }
}
