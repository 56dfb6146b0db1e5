package dev.terrace.server.internal.map;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The objects of one map, with every edit so far. They are packed while the map is idle. Tick thread only. */
final class ObjectTable {
    /** What cutting a wall's shape costs, in plain objects. Each point of an outline counts as one more. */
    private static final int WALL_WEIGHT = 4;

    private final Set<ObjectWatch> watches = Collections.newSetFromMap(new WeakHashMap<>(1));

    // At least one of these two is there. The packed form is kept until an object changes.
    private @Nullable NavigableMap<Integer, MapObject> byId;
    private @Nullable PackedObjects packed;

    private @Nullable MapObjects index;

    ObjectTable(List<MapObject> objects) {
        byId = sorted(objects);
    }

    NavigableMap<Integer, MapObject> byId() {
        return Collections.unmodifiableNavigableMap(unpacked());
    }

    MapObjects index() {
        if (index == null) {
            MapObjects made = new MapObjects();
            unpacked().values().forEach(object -> made.add(IndexedObject.of(object)));
            index = made;
        }
        return index;
    }

    List<MapObject> npcPlaces() {
        return packed != null
                ? packed.npcPlaces()
                : PackedObjects.npcPlacesAmong(unpacked().values());
    }

    synchronized ObjectWatch watch() {
        ObjectWatch watch = new ObjectWatch();
        watches.add(watch);
        return watch;
    }

    /** Adds or replaces an object, or with null removes it. */
    void set(int id, @Nullable MapObject object) {
        unpacked().compute(id, (key, old) -> object);
        packed = null;
        watches.forEach(watch -> watch.note(id));
        if (index != null) {
            IndexedObject before = index.get(id);
            if (before != null) {
                index.remove(before);
            }
            if (object != null) {
                index.add(IndexedObject.of(object));
            }
        }
    }

    /** Whether they are few enough to be unpacked and indexed within the tick in which someone arrives. */
    boolean areQuickToOpen() {
        return byId == null
                || byId.values().stream().mapToLong(ObjectTable::weightOf).sum() <= ServerLimits.MAX_PACKED_MAP_WEIGHT;
    }

    void pack() {
        index = null;
        if (packed == null) {
            packed = PackedObjects.of(List.copyOf(unpacked().values()));
        }
        if (packed != null) {
            byId = null;
        }
    }

    private NavigableMap<Integer, MapObject> unpacked() {
        if (byId == null) {
            byId = sorted(Objects.requireNonNull(packed).unpack());
        }
        return byId;
    }

    private static NavigableMap<Integer, MapObject> sorted(List<MapObject> objects) {
        NavigableMap<Integer, MapObject> sorted = new TreeMap<>();
        objects.forEach(object -> sorted.put(object.id(), object));
        return sorted;
    }

    private static int weightOf(MapObject object) {
        int points = object.placement().shape() instanceof Shape.Outline outline
                ? outline.points().size()
                : 0;
        return (object.role() instanceof Role.Wall ? WALL_WEIGHT : 1) + points;
    }
}
