package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects and NPCs that a script has added, which go when it does. */
final class ScriptEntities {
    /** One of a script's walls. */
    record Wall(GameMap map, MapObject object) {}

    private record Herd(GameMap map, int size) {}

    private enum AddedBy {
        TOP_LEVEL,
        TIMER_OF_TOP_LEVEL,
        PLAY
    }

    /** Objects are stored, so each carries its owner's name rather than being listed here. */
    private static final DataKey<String> OWNER =
            new DataKey<>(CustomData.ADDED_BY_SCRIPT, String.class, "", Audience.NOBODY);

    private final String file;
    private final GameWorld world;
    private final Set<Npc> npcs = new LinkedHashSet<>();
    private final Map<Registration, Herd> herds = new LinkedHashMap<>();

    /** The objects that it has added and not removed. */
    private final Map<ObjectAddress, AddedBy> objects = new HashMap<>();

    private Set<MapObject> objectsAtStart = Set.of();
    private int herded;
    private boolean started;

    ScriptEntities(String file, GameWorld world) {
        this.file = file;
        this.world = world;
    }

    /**
     * An instance keeps the objects that it has copied from its template. Only one that a Java game has opened before any
     * script ran can have copied leftovers, and then its template runs here too.
     */
    static void removeLeftovers(GameWorld world, Set<String> runningFiles) {
        Predicate<GameMap> mayHaveAny = map -> {
            String template = map.template();
            return !map.isInstance()
                    || (runningFiles.isEmpty() && template != null && ScriptServices.runsHere(world.map(template)));
        };
        removeObjects(world, mayHaveAny, owner -> !runningFiles.contains(owner));
    }

    /** A map that is being replaced is left out. Its objects are looked at again when the new one opens. */
    private static void removeObjects(GameWorld world, Predicate<GameMap> onMap, Predicate<String> ofOwner) {
        for (GameMap map : world.maps().stream()
                .filter(ScriptServices::takesEditsHere)
                .filter(onMap)
                .toList()) {
            for (MapObject object : map.objects()) {
                if (object.properties().get(OWNER.name()) instanceof Property.Text owner
                        && ofOwner.test(owner.value())) {
                    map.edit(new Edit.RemoveObject(object.id()));
                }
            }
        }
    }

    void add(GameMap map, MapObject object) {
        if (objects.size() >= ScriptLimits.MAX_OBJECTS) {
            objects.keySet().removeIf(each -> !each.map().exists());
        }
        WorldLimits.checkRange("the number of the script's objects", objects.size() + 1L, 0, ScriptLimits.MAX_OBJECTS);
        map.edit(new Edit.PutObject(object.withProperties(OWNER.write(object.properties(), file))));
        objects.put(new ObjectAddress(map, object.id()), runningCode());
    }

    /** Adds an object that belongs to its map and to no script, so that it stays. */
    static void addSaved(GameMap map, MapObject object) {
        WorldLimits.checkRange(
                "the number of the map's objects",
                ScriptServices.lastKnownObjects(map).size() + 1L,
                0,
                ScriptLimits.MAX_OBJECTS_WITH_SAVED);
        map.edit(new Edit.PutObject(object));
    }

    void remove(GameMap map, MapObject object) {
        map.edit(new Edit.RemoveObject(object.id()));
        objects.remove(new ObjectAddress(map, object.id()));
    }

    void markStarted() {
        started = true;
        objectsAtStart = objects.keySet().stream()
                .filter(object -> isStoredHere(object.map()))
                .flatMap(object -> Stream.ofNullable(object.map().object(object.id())))
                .collect(Collectors.toSet());
    }

    boolean hasObjectsAddedAfterStart() {
        return objects.values().stream().anyMatch(by -> by != AddedBy.TOP_LEVEL);
    }

    /** Whether any copy of the script has added, changed or removed one of its objects on a stored map here since its top level. */
    boolean haveObjectsChangedSinceStart() {
        return !objectsAtStart.equals(world.maps().stream()
                .filter(ScriptEntities::isStoredHere)
                .flatMap(map -> map.objects().stream())
                .filter(this::owns)
                .collect(Collectors.toSet()));
    }

    /** Whether the script's objects on a map are just those that it has added there. */
    boolean areAllOn(GameMap map) {
        Set<Integer> present = ScriptServices.lastKnownObjects(map).values().stream()
                .filter(this::owns)
                .map(MapObject::id)
                .collect(Collectors.toSet());
        return present.equals(objects.keySet().stream()
                .filter(object -> object.map().name().equals(map.name()))
                .map(ObjectAddress::id)
                .collect(Collectors.toSet()));
    }

    Npc spawn(GameMap map, NpcKind kind, CellPos at) {
        makeRoomForNpcs(1);
        Npc npc = map.spawn(kind, at);
        // The handle of another server's NPC does nothing, and never tells that it has gone.
        if (ScriptServices.runsHere(map)) {
            npcs.add(npc);
        }
        return npc;
    }

    Registration addSpawner(GameMap map, Spawner spawner) {
        makeRoomForNpcs(spawner.count());
        Registration herd = map.addSpawner(spawner);
        herds.put(herd, new Herd(map, spawner.count()));
        herded += spawner.count();
        return () -> {
            herd.cancel();
            forget(herd);
        };
    }

    List<Wall> walls() {
        return world.maps().stream()
                .filter(ScriptServices::runsHere)
                .flatMap(map -> map.objects().stream()
                        .filter(object -> object.role() instanceof Role.Wall && owns(object))
                        .map(object -> new Wall(map, object)))
                .toList();
    }

    /** Adds walls again that were removed, apart from those where it has a wall already. */
    void restore(List<Wall> walls) {
        Set<List<?>> places = walls().stream().map(ScriptEntities::placeOf).collect(Collectors.toSet());
        for (Wall wall : walls) {
            if (!places.contains(placeOf(wall))) {
                add(wall.map(), wall.object().withId(wall.map().newObjectId()));
            }
        }
    }

    void removeAll() {
        npcs.forEach(Npc::remove);
        herds.keySet().forEach(Registration::cancel);
        removeOwnObjects(object -> true);
    }

    /** Removes its objects from stored maps, and from instances those that its top level, or a timer set there, will add again. */
    void removeForNextStart() {
        removeOwnObjects(object -> objects.get(object) != AddedBy.PLAY);
    }

    private void removeOwnObjects(Predicate<ObjectAddress> onInstance) {
        removeObjects(world, map -> !map.isInstance(), file::equals);
        objects.keySet().stream()
                .filter(object -> object.map().isInstance() && onInstance.test(object) && object.lastKnown() != null)
                .forEach(object -> object.map().edit(new Edit.RemoveObject(object.id())));
    }

    private AddedBy runningCode() {
        if (!started) {
            return AddedBy.TOP_LEVEL;
        }
        return ScriptServices.runsAtEveryStart(world) ? AddedBy.TIMER_OF_TOP_LEVEL : AddedBy.PLAY;
    }

    private boolean owns(MapObject object) {
        return object.properties().get(OWNER.name()) instanceof Property.Text owner
                && owner.value().equals(file);
    }

    private static boolean isStoredHere(GameMap map) {
        return !map.isInstance() && ScriptServices.takesEditsHere(map);
    }

    private static List<?> placeOf(Wall wall) {
        return List.of(
                wall.map().name(), wall.object().placement(), wall.object().role());
    }

    private void forget(Registration spawner) {
        Herd herd = herds.remove(spawner);
        herded -= herd == null ? 0 : herd.size();
    }

    private void makeRoomForNpcs(int count) {
        if (npcs.size() + herded + count > ScriptLimits.MAX_NPCS) {
            npcs.removeIf(Npc::isGone);
            Map.copyOf(herds).forEach((spawner, herd) -> {
                if (herd.map().isInstance() && !herd.map().exists()) {
                    forget(spawner);
                }
            });
        }
        WorldLimits.checkRange(
                "the number of the script's NPCs", (long) npcs.size() + herded + count, 0, ScriptLimits.MAX_NPCS);
    }
}
