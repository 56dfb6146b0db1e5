package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;

/** A node may not join its cluster as it is set up. Unlike a lost database, that needs someone to act. */
public final class JoinRefusedException extends TerraceException {
    private static final long serialVersionUID = 1;

    JoinRefusedException(String message) {
        super(message);
    }
}
