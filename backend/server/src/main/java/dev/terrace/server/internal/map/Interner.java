package dev.terrace.server.internal.map;

import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.tile.Tile;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/** Gives one instance for all equal values. It forgets a value that nothing else holds. */
final class Interner {
    private final Map<Object, WeakReference<Object>> known = new WeakHashMap<>();

    /** Only values that are immutable, and equal to none of another class, may be given. */
    @SuppressWarnings("unchecked")
    <T> T intern(T value) {
        WeakReference<Object> reference = known.get(value);
        Object first = reference == null ? null : reference.get();
        if (first != null) {
            return (T) first;
        }
        known.put(value, new WeakReference<>(value));
        return value;
    }

    /** Most maps of a world have the same tiles. */
    MapDefinition share(MapDefinition map) {
        return map.withTiles(intern(map.tiles())).withTileProperties(intern(map.tileProperties()));
    }

    /** Most objects of a map have the kind, shape, tile and role of many others. */
    MapObject share(MapObject object) {
        Placement place = object.placement();
        Tile tile = object.tile();
        return new MapObject(
                object.id(),
                intern(object.name()),
                intern(object.kind()),
                new Placement(
                        place.z(), place.layerId(), place.anchor(), intern(place.shape()), place.rotationDegrees()),
                tile == null ? null : intern(tile),
                object.visible(),
                intern(object.role()),
                intern(object.properties()));
    }
}
