package dev.terrace.server.internal.game;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.ObjectWatch;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Runs a spawner for each object with the role of an NPC, for as long as that is on a running map. Tick thread only. */
final class PlacedNpcs {
    private record Placed(Spawner spawner, SpawnerTask task, Registration running) {}

    private record OnMap(ObjectWatch watch, Map<Integer, Placed> byObjectId) {}

    private final HandleContext context;
    private final Map<RunningMap, OnMap> byMap = new LinkedHashMap<>();

    /** Those that an instance has brought from another node, until its objects are followed. */
    private final Map<Integer, Placed> moved = new HashMap<>();

    private List<RunningMap> followedMaps = List.of();

    PlacedNpcs(HandleContext context) {
        this.context = context;
    }

    /** Takes over the spawner of an object of the instance that has just moved here. */
    void adopt(MapObject object, Spawner spawner, SpawnerTask task, Registration running) {
        task.placeBy(object.id(), object.properties());
        moved.put(object.id(), new Placed(spawner, task, running));
    }

    /** Follows the maps that have opened and closed, and the objects that have changed. */
    @SuppressWarnings("ReferenceEquality") // The list of maps is a new object after each change.
    void update() {
        if (followedMaps != context.maps().all()) {
            followedMaps = context.maps().all();
            followMaps();
        }
        for (RunningMap map : context.maps().active()) {
            OnMap known = byMap.computeIfAbsent(map, this::open);
            while (known.watch().hasChanges()) {
                int id = known.watch().take();
                follow(map, id, map.objects().get(id), known.byObjectId());
            }
        }
    }

    private void followMaps() {
        byMap.entrySet().removeIf(each -> {
            boolean closed =
                    !each.getKey().equals(context.maps().find(each.getKey().name()));
            if (closed) {
                each.getValue()
                        .byObjectId()
                        .values()
                        .forEach(placed -> placed.running().cancel());
            }
            return closed;
        });
        followedMaps.forEach(map -> byMap.computeIfAbsent(map, this::open));
    }

    private OnMap open(RunningMap map) {
        OnMap opened = new OnMap(map.watchObjects(), new TreeMap<>(moved));
        moved.clear();
        map.npcPlaces().forEach(object -> follow(map, object.id(), object, opened.byObjectId()));
        return opened;
    }

    /** A change of properties alone leaves the NPCs alive, since a game may make one as it hears of them. */
    private void follow(RunningMap map, int id, @Nullable MapObject object, Map<Integer, Placed> byObjectId) {
        Spawner wanted = object != null && object.role() instanceof Role.Npc role ? spawnerOf(object, role) : null;
        Placed placed = byObjectId.get(id);
        if (placed != null && !placed.spawner().equals(wanted)) {
            byObjectId.remove(id);
            placed.running().cancel();
        }
        if (object != null && wanted != null) {
            byObjectId.computeIfAbsent(id, key -> start(map, id, wanted)).task().setData(object.properties());
        }
    }

    private Placed start(RunningMap map, int objectId, Spawner spawner) {
        MapHandle handle = (MapHandle) context.mapHandles().apply(map.name());
        SpawnerTask task = new SpawnerTask(spawner, handle, List.of(), List.of());
        task.placeBy(objectId, Map.of());
        return new Placed(spawner, task, context.registry().addSpawner(map.name(), task));
    }

    private static Spawner spawnerOf(MapObject object, Role.Npc role) {
        boolean named = !object.name().isEmpty() && object.name().length() <= WorldLimits.MAX_NAME_CHARS;
        NpcKind kind = NpcKind.of(named ? object.name() : role.sprite(), role.sprite());
        return new Spawner(
                role.flies() ? kind.flying() : kind,
                object.placement().middleCell(),
                role.count(),
                role.wanderCells(),
                role.respawnSeconds() == 0 ? Integer.MAX_VALUE : role.respawnSeconds() * ServerLimits.TICKS_PER_SECOND);
    }
}
