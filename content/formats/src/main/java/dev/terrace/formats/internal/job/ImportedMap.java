package dev.terrace.formats.internal.job;

import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a format has read, apart from images and chunks.
 *
 * @param objects the map's objects; unless {@code spawn} is given, players start at the first with {@link Role.Spawn}
 *     where they can stand
 * @param spawn where players start, if the format decides that itself; its spawn objects then all keep their role
 */
public record ImportedMap(
        List<Level> levels,
        TileCatalog tiles,
        List<MapObject> objects,
        Movement movement,
        @Nullable CellPos spawn,
        @Nullable Integer ceiling,
        boolean bodyCollision) {
    public ImportedMap(
            List<Level> levels,
            TileCatalog tiles,
            List<MapObject> objects,
            Movement movement,
            @Nullable CellPos spawn) {
        this(levels, tiles, objects, movement, spawn, null, true);
    }

    public ImportedMap(List<Level> levels, TileCatalog tiles, List<MapObject> objects) {
        this(levels, tiles, objects, Movement.GRID, null);
    }

    ImportedMap withObjects(List<MapObject> objects) {
        return new ImportedMap(levels, tiles, objects, movement, spawn, ceiling, bodyCollision);
    }
}
