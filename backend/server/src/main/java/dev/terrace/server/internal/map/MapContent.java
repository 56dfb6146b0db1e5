package dev.terrace.server.internal.map;

import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** All of a map that is in memory whenever it runs. */
public record MapContent(MapDefinition definition, List<MapObject> objects, List<SavedNpc> npcs) {
    /** Reads a stored map with its NPCs, which may wait for a disk. */
    public static MapContent read(WorldStore store, String name) {
        MapSource source = store.map(name);
        return new MapContent(source.definition(), source.objects(), store.npcs(name));
    }

    /** Reads a map's definition and objects, which may wait for a disk. */
    public static MapContent of(MapSource source) {
        return new MapContent(source.definition(), source.objects(), List.of());
    }

    public MapContent named(String name) {
        MapDefinition map = definition;
        return new MapContent(
                new MapDefinition(
                        name,
                        map.levels(),
                        map.tiles(),
                        map.spawn(),
                        map.ceiling(),
                        map.movement(),
                        map.actorsOverlap(),
                        map.generation(),
                        map.tileProperties()),
                objects,
                npcs);
    }
}
