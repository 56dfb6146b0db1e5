package dev.terrace.store.internal;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One value or timer that a game keeps on a map, one of the map's objects as it was authored, or the removal of either.
 *
 * @param dueTick when a timer ends, on the world's clock
 * @param value null for a removal, an original, and a timer that carries none
 * @param original null unless it is of that kind, and no removal
 */
public record MapEntry(
        Kind kind,
        String name,
        long dueTick,
        @Nullable Property value,
        @Nullable MapObject original,
        boolean isRemoval) {
    /** Each kind has names of its own. */
    public enum Kind {
        DATA,
        TIMER,
        /** An object as it was authored, named by its id. It is kept from when play first changes or removes the object. */
        ORIGINAL
    }

    public static MapEntry data(String name, Property value) {
        return new MapEntry(Kind.DATA, name, 0, value, null, false);
    }

    public static MapEntry timer(String name, long dueTick, @Nullable Property value) {
        return new MapEntry(Kind.TIMER, name, dueTick, value, null, false);
    }

    public static MapEntry of(MapObject original) {
        return new MapEntry(Kind.ORIGINAL, Integer.toString(original.id()), 0, null, original, false);
    }

    /** The originals that these entries hold, by id. */
    public static NavigableMap<Integer, MapObject> originalsIn(List<MapEntry> entries) {
        NavigableMap<Integer, MapObject> originals = new TreeMap<>();
        for (MapEntry entry : entries) {
            if (entry.original != null) {
                originals.put(entry.original.id(), entry.original);
            }
        }
        return originals;
    }

    public static MapEntry removal(Kind kind, String name) {
        return new MapEntry(kind, name, 0, null, null, true);
    }
}
