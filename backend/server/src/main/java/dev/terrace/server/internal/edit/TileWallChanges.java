package dev.terrace.server.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.tilewall.WallPlacements;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the walls of tiles' collision shapes with their tiles. It works out the walls before and after a change, and
 * adds or removes only those that differ.
 */
final class TileWallChanges {
    private final EditTarget map;
    private final MapDefinition definition;
    private final Map<Integer, WallPlacements> byLevel = new HashMap<>();

    /** How many walls of each placement are to come, or with a negative number to go. */
    private final Map<Placement, Integer> balance = new LinkedHashMap<>();

    private int putId;

    /** {@code definition} is the map's, with any tilesets that the change brings. */
    TileWallChanges(EditTarget map, MapDefinition definition) {
        this.definition = definition;
        this.map = map;
    }

    void noteCells(ChunkPos pos, Chunk before, Chunk after, List<CellChange> changes) {
        Level level = requireNonNull(definition.level(pos.z()));
        WallPlacements placements = placementsOn(pos.z());
        changes.stream()
                .filter(change -> placements.hasShapes(change.stack())
                        || placements.hasShapes(before.get(change.layerId(), change.cell())))
                // A layer keeps its walls when it is made solid, so they must still come and go with its tiles.
                .map(change -> requireNonNull(level.layer(change.layerId())).withSolid(false))
                .distinct()
                .forEach(layer -> {
                    count(placements.inChunk(pos, layer, cell -> before.get(layer.id(), cell)), -1);
                    count(placements.inChunk(pos, layer, cell -> after.get(layer.id(), cell)), 1);
                });
    }

    /** An object that a game makes gets no walls, as they would outlast one that is not saved. */
    void noteObject(@Nullable MapObject before, @Nullable MapObject after, boolean byBuilder) {
        List<Placement> old = before == null || before.tile() == null ? List.of() : wallsOf(before);
        if (!byBuilder && (old.isEmpty() || wallsAt(old.get(0)).findAny().isEmpty())) {
            return;
        }
        count(old, -1);
        if (after != null) {
            count(wallsOf(after), 1);
            putId = after.id();
        }
    }

    /** The walls by id, with null for one that is removed. Throws a {@link TerraceException} if one passes a limit. */
    Map<Integer, @Nullable MapObject> walls() {
        Map<Integer, @Nullable MapObject> walls = new LinkedHashMap<>();
        balance.forEach((placement, count) -> {
            if (count < 0) {
                wallsAt(placement).limit(-count).forEach(wall -> walls.put(wall.id(), null));
            }
        });
        EditRules rules = new EditRules(map);
        balance.forEach((placement, count) -> {
            for (int i = 0; i < count; i++) {
                MapObject wall = DerivedWalls.of(newId(), placement);
                rules.checkObject(wall);
                walls.put(wall.id(), wall);
            }
        });
        return walls;
    }

    /** The object that the edit puts is not on the map yet, so its id may look free. */
    private int newId() {
        int id = map.reserveObjectIds(1);
        return id == putId ? map.reserveObjectIds(1) : id;
    }

    /** The walls of tiles that have just this placement, by ascending id. */
    private Stream<MapObject> wallsAt(Placement place) {
        return map.objectIndex().in(place.middleCell().chunk().key()).stream()
                .map(IndexedObject::object)
                .filter(object ->
                        DerivedWalls.includes(object) && object.placement().equals(place));
    }

    private List<Placement> wallsOf(MapObject object) {
        return placementsOn(object.placement().z()).of(object);
    }

    private WallPlacements placementsOn(int z) {
        return byLevel.computeIfAbsent(
                z, key -> new WallPlacements(requireNonNull(definition.level(z)).grid(), definition.tiles()));
    }

    private void count(List<Placement> walls, int each) {
        walls.forEach(wall -> balance.merge(wall, each, Integer::sum));
    }
}
