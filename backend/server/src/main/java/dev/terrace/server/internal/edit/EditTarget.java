package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.NavigableMap;

/** A running map, as far as it is read to check an edit and to work out its effect. */
public interface EditTarget {
    String name();

    MapDefinition definition();

    /** By id, with the latest edits, which the simulation takes in only at its next tick. */
    NavigableMap<Integer, MapObject> objects();

    /** The same objects by place. The index is made when it is first asked for. */
    MapObjects objectIndex();

    /** The walls of a level as of the simulation's last tick. */
    WallIndex walls(int z);

    /** Returns the first of so many ids in a row that no object has and nobody else is given. */
    int reserveObjectIds(int count);

    /** One of its objects as editors see it, which for a door is open or closed as it was authored. */
    MapObject asAuthored(MapObject object);

    /** Notes that a door now stands as a builder wants it to. */
    void markAuthored(int id);

    ChunkTable chunks();

    MapStorage storage();
}
