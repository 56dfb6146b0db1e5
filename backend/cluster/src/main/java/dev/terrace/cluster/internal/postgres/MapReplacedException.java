package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;

/** A commit was refused because an import or another server has replaced or deleted its map. Nothing is out of order. */
final class MapReplacedException extends TerraceException {
    private static final long serialVersionUID = 1;

    MapReplacedException(String map) {
        super("map " + map + " was replaced or deleted");
    }
}
