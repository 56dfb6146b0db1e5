package dev.terrace.formats.internal.game;

import dev.terrace.formats.internal.convention.EntryIndex;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.spawn.SpawnFinder;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a game's map after it has been written, to join it to the others.
 *
 * @param objects its portals and starts
 * @param bounds the cells of its level 0, or null if it has no edge that could meet another map's
 * @param layerId a layer of that level
 */
record StoredGameMap(
        PlannedMap plan,
        String name,
        CellPos spawn,
        List<MapObject> objects,
        EntryIndex entries,
        Map<String, MapObject> byLdtkId,
        int lastObjectId,
        SpawnFinder ground,
        @Nullable CellBox bounds,
        PixelSize cell,
        int layerId) {
    private static final String LDTK_ID = "ldtk.iid";

    static StoredGameMap of(PlannedMap plan, MapDefinition map, List<MapObject> objects, SpawnFinder ground) {
        Level level = Objects.requireNonNullElse(map.level(0), map.levels().get(0));
        boolean hasEdges = level.z() == 0
                && level.grid().layout().equals(Layout.ORTHOGONAL)
                && !level.layers().isEmpty();
        Map<String, MapObject> byLdtkId = new HashMap<>();
        for (MapObject object : objects) {
            if (object.properties().get(LDTK_ID) instanceof Property.Text id) {
                byLdtkId.putIfAbsent(id.value(), object);
            }
        }
        return new StoredGameMap(
                plan,
                map.name(),
                map.spawn(),
                objects.stream()
                        .filter(object -> object.role() instanceof Role.Portal || object.role() instanceof Role.Spawn)
                        .toList(),
                new EntryIndex(objects),
                byLdtkId,
                objects.stream().mapToInt(MapObject::id).max().orElse(0),
                ground,
                hasEdges ? boundsOf(plan, level) : null,
                level.grid().cell(),
                hasEdges ? level.layers().get(0).id() : 0);
    }

    List<MapObject> portals() {
        return objects.stream()
                .filter(object -> object.role() instanceof Role.Portal)
                .toList();
    }

    boolean marksStart() {
        return objects.stream().anyMatch(object -> object.role() instanceof Role.Spawn);
    }

    /** The cell in which one arrives at an entry, or null if it has none of that name. The empty name is its start. */
    @Nullable
    CellPos entry(String entryName) {
        if (entryName.isEmpty()) {
            return spawn;
        }
        MapObject entry = byLdtkId.getOrDefault(entryName, entries.find(entryName));
        if (entry == null) {
            return null;
        }
        return Objects.requireNonNullElse(
                ground.under(entry.placement()), ObjectRoles.portalTo(entry).target());
    }

    private static @Nullable CellBox boundsOf(PlannedMap plan, Level level) {
        PlannedMap.Position size = plan.position();
        if (size == null || size.widthPx() == 0) {
            return level.extent() instanceof Extent.Bounded bounded ? bounded.box() : null;
        }
        PixelSize cell = level.grid().cell();
        return new CellBox(0, 0, (size.widthPx() - 1) / cell.widthPx(), (size.heightPx() - 1) / cell.heightPx());
    }
}
