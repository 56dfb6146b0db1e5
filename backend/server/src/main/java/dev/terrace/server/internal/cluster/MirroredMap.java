package dev.terrace.server.internal.cluster;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** What a game can read of a map that another server runs. Nobody changes its collections. */
public record MirroredMap(
        MapDefinition definition, List<MapObject> objects, List<MapEntry> entries, boolean generated) {
    public static MirroredMap ofGenerated(MapDefinition definition, List<MapObject> objects) {
        return new MirroredMap(definition, objects, List.of(), true);
    }
}
