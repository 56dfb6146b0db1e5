package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Handle;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Projectile;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Makes the handles by which a script refers to maps, actors, objects and registrations. */
final class Handles {
    /** Keys are numbered, since names are not unique among NPCs, nor between a player and its next login. */
    private final Map<Object, String> keys = new WeakHashMap<>();

    private long lastKey;

    static Handle of(GameMap map) {
        return new Handle("map", ScriptServices.keyOf(map), map);
    }

    static Handle of(GameMap map, MapObject object) {
        return new Handle("object", object.id() + " " + ScriptServices.keyOf(map), new ObjectAddress(map, object.id()));
    }

    Handle of(Actor actor) {
        return new Handle(actor instanceof Player ? "player" : "npc", keyOf(actor), actor);
    }

    Handle of(Projectile projectile) {
        return new Handle("projectile", keyOf(projectile), projectile);
    }

    Handle of(Registration registration) {
        return new Handle("registration", keyOf(registration), registration);
    }

    List<Handle> of(List<? extends Actor> actors) {
        return actors.stream().map(this::of).toList();
    }

    private String keyOf(Object thing) {
        return keys.computeIfAbsent(thing, key -> Long.toString(++lastKey));
    }
}
