package dev.terrace.server.internal.map;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** All of a map that is in memory whenever it runs. */
public record MapContent(MapDefinition definition, List<MapObject> objects) {
    /** Reads a map's definition and objects, which may wait for a disk. */
    public static MapContent of(MapSource source) {
        return new MapContent(source.definition(), source.objects());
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
                        map.generation()),
                objects);
    }
}
