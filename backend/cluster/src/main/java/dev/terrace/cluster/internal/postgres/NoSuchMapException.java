package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;

/** A map cannot be taken because it, or its template, has been deleted, or because it is an instance that has closed. */
public final class NoSuchMapException extends TerraceException {
    private static final long serialVersionUID = 1;

    NoSuchMapException(String name) {
        super("the world has no map named " + name);
    }
}
