package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.script.internal.lua.Results;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Velocity;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.List;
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
    }

    private static void addQueries(Library library, String kind) {
        library.query(kind + ":centre", call -> {
            // These are never integers, which a search by place would take for the name of a cell.
            Point centre = actor(call).centre();
            return Results.of(
                    (double) centre.x() / Point.SUBUNITS_PER_CELL,
                    (double) centre.y() / Point.SUBUNITS_PER_CELL,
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
        library.action(kind + ":face", call -> actor(call).face(placeOf(call.argument(1), call.argument(2))));
    }

    static Set<Terrain> terrainsOf(LuaValue names) {
        return names.items().stream().map(name -> name.constant(Terrain.class)).collect(Collectors.toSet());
    }

    /** Two whole numbers name a cell, and stand for its middle, so that the results of {@code position} can be passed. */
    private static Point placeOf(LuaValue x, LuaValue y) {
        Point point = Units.point(x, y);
        CellPos cell = point.cell(0);
        return point.equals(Point.cornerOf(cell.x(), cell.y())) ? Point.centreOf(cell.x(), cell.y()) : point;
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
