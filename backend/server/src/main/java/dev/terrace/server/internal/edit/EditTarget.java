package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    ObjectOriginals originals();

    /** An object as editors see it: as it was authored, or if a game made it, as it is. */
    default @Nullable MapObject asAuthored(int id) {
        MapObject original = originals().find(id);
        return original != null ? original : objects().get(id);
    }

    /** The ids of all that {@link #asAuthored} knows, with those that have an original first. */
    default List<Integer> authoredIds() {
        Set<Integer> kept = originals().byId().keySet();
        return Stream.concat(kept.stream(), objects().keySet().stream().filter(id -> !kept.contains(id)))
                .toList();
    }

    ChunkTable chunks();

    MapStorage storage();
}
