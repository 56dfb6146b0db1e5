package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.script.internal.lua.Results;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Following;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.Velocity;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The methods that tell how an actor moves, and that change it. */
final class MovementFunctions {
    private MovementFunctions() {}

    static void addTo(Library library) {
        for (String kind : List.of("player", "npc")) {
            addQueries(library, kind);
            addChanges(library, kind);
        }
        addOrders(library);
    }

    private static void addOrders(Library library) {
        library.action("npc:walk_to", call -> {
            CellPos goal = cellAt(call.argument(1), call.argument(2));
            call.self(Npc.class).walkTo(goal.x(), goal.y());
        });
        library.action("npc:follow", MovementFunctions::follow);
        library.action("npc:stop", call -> call.self(Npc.class).stop());
        library.query("npc:is_walking", call -> call.self(Npc.class).isWalking());
        library.action(
                "npc:keep_awake",
                call -> call.self(Npc.class).keepAwake(call.argument(1).or(true).flag()));
        library.action("map:move_group", call -> {
            List<Npc> npcs = call.argument(1).items().stream()
                    .map(item -> handleOf(item, Npc.class, "an NPC"))
                    .toList();
            CellPos goal = cellAt(call.argument(2), call.argument(3));
            call.self(GameMap.class).moveGroup(npcs, goal.x(), goal.y());
        });
    }

    /** The options may take the place of a distance that is left out. */
    private static void follow(Call call) {
        boolean hasDistance = !(call.argument(2).raw() instanceof Map);
        LuaValue options = call.argument(hasDistance ? 3 : 2).or(Map.of()).withFields("across_levels");
        Following how = new Following(
                hasDistance ? call.argument(2).or(1L).number() : 1,
                options.field("across_levels").or(false).flag());
        call.self(Npc.class).follow(handleOf(call.argument(1), Actor.class, "an actor"), how);
    }

    /** The cell that holds a place, which may be exact, as that of an aimed action is. */
    private static CellPos cellAt(LuaValue x, LuaValue y) {
        return Units.point(x, y).cell(0);
    }

    private static void addQueries(Library library, String kind) {
        library.query(kind + ":centre", call -> {
            Point centre = actor(call).centre();
            return Results.of(
                    Units.exactCells(centre.x()),
                    Units.exactCells(centre.y()),
                    actor(call).position().z());
        });
        library.query(kind + ":facing", call -> {
            Direction facing = actor(call).facing();
            return Results.of(facing.dx(), facing.dy());
        });
        library.query(kind + ":velocity", call -> {
            Velocity velocity = actor(call).velocity();
            return Results.of(velocity.x(), velocity.y());
        });
        library.query(kind + ":speed", call -> actor(call).speed());
        library.query(kind + ":sees", call -> actor(call).sees(handleOf(call.argument(1), Actor.class, "an actor")));
    }

    private static void addChanges(Library library, String kind) {
        library.action(kind + ":set_speed", call -> {
            if (call.argument(1).isNil()) {
                actor(call).resetSpeed();
            } else {
                actor(call).setSpeed(call.argument(1).number());
            }
        });
        library.action(kind + ":set_terrains", call -> actor(call).setTerrains(terrainsOf(call.argument(1))));
        library.action(
                kind + ":push",
                call -> actor(call)
                        .push(call.argument(1).number(), call.argument(2).number()));
        library.action(kind + ":face", call -> actor(call).face(Units.place(call, 1)));
    }

    static Set<Terrain> terrainsOf(LuaValue names) {
        return names.items().stream().map(name -> name.constant(Terrain.class)).collect(Collectors.toSet());
    }

    private static <T> T handleOf(LuaValue value, Class<T> type, String expected) {
        if (value.raw() instanceof Handle handle && type.isInstance(handle.target())) {
            return type.cast(handle.target());
        }
        throw value.mismatch(expected);
    }

    private static Actor actor(Call call) {
        return call.self(Actor.class);
    }
}
