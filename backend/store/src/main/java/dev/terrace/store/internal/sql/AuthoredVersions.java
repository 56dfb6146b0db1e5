package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.tilewall.WallPlacements;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes back what play has done to a map's authored objects. Those that games made stay as they are. */
final class AuthoredVersions {
    private AuthoredVersions() {}

    /** The objects by ascending id, with the originals among the entries in their places. The walls of their tiles go with them. */
    static List<MapObject> of(MapDefinition map, List<MapObject> inPlay, List<MapEntry> entries) {
        Map<Integer, MapObject> originals = MapEntry.originalsIn(entries);
        if (originals.isEmpty()) {
            return inPlay;
        }
        Map<Integer, MapObject> byId = new TreeMap<>();
        inPlay.forEach(object -> byId.put(object.id(), object));
        Map<Placement, Integer> wallBalance = new LinkedHashMap<>();
        for (MapObject original : originals.values()) {
            MapObject played = byId.put(original.id(), original);
            wallsOf(map, played).forEach(wall -> wallBalance.merge(wall, -1, Integer::sum));
            wallsOf(map, original).forEach(wall -> wallBalance.merge(wall, 1, Integer::sum));
        }
        for (MapObject object : inPlay) {
            if (DerivedWalls.includes(object) && wallBalance.getOrDefault(object.placement(), 0) < 0) {
                wallBalance.merge(object.placement(), 1, Integer::sum);
                byId.remove(object.id());
            }
        }
        PrimitiveIterator.OfInt freeIds = IntStream.iterate(1, id -> id + 1)
                .filter(id -> !byId.containsKey(id))
                .iterator();
        wallBalance.forEach((placement, count) -> {
            for (int i = 0; i < count; i++) {
                MapObject wall = DerivedWalls.of(freeIds.nextInt(), placement);
                byId.put(wall.id(), wall);
            }
        });
        return List.copyOf(byId.values());
    }

    private static List<Placement> wallsOf(MapDefinition map, @Nullable MapObject object) {
        if (object == null) {
            return List.of();
        }
        Level level = map.level(object.placement().z());
        return level == null ? List.of() : new WallPlacements(level.grid(), map.tiles()).of(object);
    }
}
