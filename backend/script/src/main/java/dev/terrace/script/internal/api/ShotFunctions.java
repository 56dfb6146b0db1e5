package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Projectile;
import dev.terrace.server.game.RayHit;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.Point;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions for actions, projectiles and rays. */
final class ShotFunctions {
    private final Script script;

    ShotFunctions(Script script) {
        this.script = script;
    }

    void addTo(Library library) {
        library.query("terrace.add_action", call -> addAction(call.argument(1)));
        library.query("map:launch", call -> launch(call.self(GameMap.class), call.argument(1)));
        library.query("map:raycast", this::raycast);
        library.query("projectile:type", call -> "projectile");
        library.query("projectile:map", call -> Handles.of(projectile(call).map()));
        library.query("projectile:owner", call -> {
            Actor owner = projectile(call).owner();
            return owner == null ? null : script.handles().of(owner);
        });
        library.query(
                "projectile:get",
                call -> DataConversion.toLua(
                        projectile(call).get(DataConversion.keyOf(call)),
                        projectile(call).map()));
        library.action("projectile:set", ShotFunctions::set);
    }

    /** The arguments of a handler of {@code aim}. */
    List<?> argumentsOf(GameEvent.Aimed event) {
        return List.of(
                script.handles().of(event.player()),
                event.action().name(),
                Units.exactCells(event.at().x()),
                Units.exactCells(event.at().y()),
                event.z());
    }

    /** The arguments of a handler of {@code hit}. */
    List<?> argumentsOf(GameEvent.Hit event) {
        RayHit hit = event.hit();
        return Arrays.<@Nullable Object>asList(
                script.handles().of(event.projectile()),
                subjectOf(hit, event.projectile().map()),
                Units.exactCells(hit.point().x()),
                Units.exactCells(hit.point().y()),
                hit.z());
    }

    private Handle addAction(LuaValue fields) {
        fields.withFields("name", "label", "key", "reach", "cooldown", "aimed", "shot_speed");
        String name = fields.field("name").name();
        LuaValue cooldown = fields.field("cooldown");
        ActionDefinition action = new ActionDefinition(
                new ActionType(name),
                fields.field("label").or(name).text(),
                fields.field("key").or("").text(),
                fields.field("reach").or(0L).number(),
                cooldown.isNil() ? 0 : Units.ticks(cooldown),
                fields.field("aimed").or(false).flag(),
                fields.field("shot_speed").or(0L).number());
        return script.handles().of(script.add(() -> script.world().addAction(action)));
    }

    private Handle launch(GameMap map, LuaValue fields) {
        fields.withFields(
                "x", "y", "z", "to_x", "to_y", "speed", "to_z", "range", "radius", "sprite", "owner", "lobbed");
        Actor owner = actorOf(fields.field("owner"));
        int usualZ =
                owner == null ? map.definition().spawn().z() : owner.position().z();
        Ray ray = rayOf(
                Units.place(fields.field("x"), fields.field("y")),
                Units.place(fields.field("to_x"), fields.field("to_y")),
                fields.field("z").or(usualZ).whole(),
                fields);
        Shot shot = Shot.of(ray, fields.field("speed").number())
                .withSprite(fields.field("sprite").or("").name())
                .withLobbed(fields.field("lobbed").or(false).flag());
        shot = shot.withRangeCells(fields.field("range").or(shot.rangeCells()).number());
        return script.handles().of(map.launch(shot, owner));
    }

    private @Nullable Map<String, @Nullable Object> raycast(Call call) {
        GameMap map = call.self(GameMap.class);
        LuaValue options = call.argument(6).or(Map.of()).withFields("to_z", "radius", "owner", "ignore", "actors");
        Ray ray = rayOf(
                Units.place(call, 1), Units.place(call, 3), call.argument(5).whole(), options);
        Actor owner = actorOf(options.field(options.field("owner").isNil() ? "ignore" : "owner"));
        RayHit hit = options.field("actors").or(true).flag() ? map.raycast(ray, owner) : map.raycastTerrain(ray, owner);
        if (hit == null) {
            return null;
        }
        Map<String, @Nullable Object> result = new HashMap<>();
        result.put("x", Units.exactCells(hit.point().x()));
        result.put("y", Units.exactCells(hit.point().y()));
        result.put("z", hit.z());
        result.put("subject", subjectOf(hit, map));
        return result;
    }

    private @Nullable Handle subjectOf(RayHit hit, GameMap map) {
        if (hit.actor() != null) {
            return script.handles().of(hit.actor());
        }
        return hit.object() == null ? null : Handles.of(map, hit.object());
    }

    private static Ray rayOf(Point from, Point to, int z, LuaValue options) {
        return new Ray(
                from,
                z,
                to,
                options.field("to_z").or(z).whole(),
                options.field("radius").or(0L).number());
    }

    private static @Nullable Actor actorOf(LuaValue value) {
        if (value.raw() instanceof Handle handle && handle.target() instanceof Actor actor) {
            return actor;
        } else if (value.isNil()) {
            return null;
        }
        throw value.mismatch("a player or an NPC");
    }

    private static void set(Call call) {
        DataKey<Property> key = DataConversion.keyOf(call);
        if (call.argument(2).isNil()) {
            projectile(call).clear(key);
        } else {
            projectile(call).set(key, DataConversion.fromLua(call.argument(2)));
        }
    }

    private static Projectile projectile(Call call) {
        return call.self(Projectile.class);
    }
}
