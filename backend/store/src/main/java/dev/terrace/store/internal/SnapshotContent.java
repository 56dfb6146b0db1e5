package dev.terrace.store.internal;

import dev.terrace.world.map.MapObject;
import java.util.List;

/**
 * A snapshot that has been read and checked, so that a commit which restores it cannot fail for damage. It also holds
 * what only the store that read it understands.
 */
public interface SnapshotContent {
    MapSnapshot snapshot();

    /** The map, with the chunks of those levels that were asked for, and its objects as they were authored. */
    PackedMap map();

    /** The map's objects as play had left them. */
    List<MapObject> objectsInPlay();

    /** Whether a game made one of its objects, and no builder or import. */
    boolean isMadeByGame(MapObject object);
}
