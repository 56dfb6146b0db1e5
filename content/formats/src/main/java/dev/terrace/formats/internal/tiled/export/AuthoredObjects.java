package dev.terrace.formats.internal.tiled.export;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.tilewall.WallPlacements;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.ChunkPos;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the objects of a level that go into a file: all but the walls that its tiles' collision shapes will make again. */
final class AuthoredObjects {
    private AuthoredObjects() {}

    static List<MapObject> of(MapSource map, Level level) {
        List<MapObject> objects = map.objects().stream()
                .filter(object -> object.placement().z() == level.z())
                .toList();
        if (objects.stream().noneMatch(DerivedWalls::includes)) {
            return objects;
        }
        WallPlacements placements =
                new WallPlacements(level.grid(), map.definition().tiles());
        Set<Placement> remade = new HashSet<>();
        objects.forEach(object -> remade.addAll(placements.of(object)));
        for (ChunkPos pos : map.chunkPositions(level.z())) {
            Chunk chunk = map.chunk(pos);
            level.layers()
                    .forEach(layer ->
                            remade.addAll(placements.inChunk(pos, layer, cell -> chunk.get(layer.id(), cell))));
        }
        return objects.stream()
                .filter(object -> !DerivedWalls.includes(object) || !remade.contains(object.placement()))
                .toList();
    }
}
