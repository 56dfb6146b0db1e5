package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The objects and NPCs that a script has added, which go when it does. */
final class Belongings {
    /** Objects are stored, so each carries its owner's name rather than being listed here. */
    private static final DataKey<String> OWNER = new DataKey<>("added_by_script", String.class, "", Audience.NOBODY);

    private final String file;
    private final GameWorld world;
    private final Set<Npc> npcs = new LinkedHashSet<>();
    private final Map<Registration, Integer> herdSizes = new LinkedHashMap<>();
    private int herded;
    private int objects;

    Belongings(String file, GameWorld world) {
        this.file = file;
        this.world = world;
    }

    static void removeObjects(GameWorld world, Predicate<String> ofOwner) {
        for (GameMap map : world.maps().stream().filter(GameMap::runsHere).toList()) {
            for (MapObject object : map.objects()) {
                if (object.properties().get(OWNER.name()) instanceof Property.Text owner
                        && ofOwner.test(owner.value())) {
                    map.edit(new Edit.RemoveObject(object.id()));
                }
            }
        }
    }

    void add(GameMap map, MapObject object) {
        WorldLimits.checkRange("the number of the script's objects", objects + 1L, 0, ScriptLimits.MAX_OBJECTS);
        map.edit(new Edit.PutObject(object.withProperties(OWNER.write(object.properties(), file))));
        objects++;
    }

    void remove(GameMap map, MapObject object) {
        map.edit(new Edit.RemoveObject(object.id()));
        if (new Property.Text(file).equals(object.properties().get(OWNER.name()))) {
            objects--;
        }
    }

    Npc spawn(GameMap map, NpcKind kind, CellPos at) {
        makeRoomForNpcs(1);
        Npc npc = map.spawn(kind, at);
        npcs.add(npc);
        return npc;
    }

    Registration addSpawner(GameMap map, Spawner spawner) {
        makeRoomForNpcs(spawner.count());
        Registration herd = map.addSpawner(spawner);
        herdSizes.put(herd, spawner.count());
        herded += spawner.count();
        return () -> {
            herd.cancel();
            herded -= Objects.requireNonNullElse(herdSizes.remove(herd), 0);
        };
    }

    void removeAll() {
        npcs.forEach(Npc::remove);
        herdSizes.keySet().forEach(Registration::cancel);
        removeObjects(world, file::equals);
    }

    private void makeRoomForNpcs(int count) {
        if (npcs.size() + herded + count > ScriptLimits.MAX_NPCS) {
            npcs.removeIf(Npc::isGone);
        }
        WorldLimits.checkRange(
                "the number of the script's NPCs", (long) npcs.size() + herded + count, 0, ScriptLimits.MAX_NPCS);
    }
}
