package dev.terrace.world.edit;

import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a whole map that an editor changes.
 *
 * @param ceiling the highest level that is open to flight, or null if all are
 */
public record MapSettings(CellPos spawn, @Nullable Integer ceiling, boolean bodyCollision) {
    public static MapSettings of(MapDefinition map) {
        return new MapSettings(map.spawn(), map.ceiling(), !map.actorsOverlap());
    }

    public MapSettings withSpawn(CellPos spawn) {
        return new MapSettings(spawn, ceiling, bodyCollision);
    }

    public MapDefinition applyTo(MapDefinition map) {
        return map.withSpawn(spawn).withCeiling(ceiling).withBodyCollision(bodyCollision);
    }
}
