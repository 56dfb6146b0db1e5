package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import dev.terrace.world.space.Point;

/** The methods that play animations, effects, sounds and music. */
final class MediaFunctions {
    private MediaFunctions() {}

    static void addTo(Library library) {
        library.action(
                "map:effect",
                call -> call.self(GameMap.class)
                        .showEffect(
                                call.argument(1).name(),
                                placeIn(call),
                                call.argument(4).whole()));
        library.action(
                "map:sound",
                call -> call.self(GameMap.class)
                        .playSound(
                                call.argument(1).name(),
                                placeIn(call),
                                call.argument(4).whole(),
                                call.argument(5).or(0L).number()));
        library.action(
                "player:sound",
                call -> call.self(Player.class).playSound(call.argument(1).name()));
        library.action(
                "player:music",
                call -> call.self(Player.class)
                        .setMusic(
                                call.argument(1).isNil()
                                        ? null
                                        : call.argument(1).name()));
    }

    /** Two whole numbers name a cell, as {@code actor:position()} gives it, and so mean its middle. */
    private static Point placeIn(Call call) {
        Point point = Units.point(call.argument(2), call.argument(3));
        boolean isCell = point.x() % Point.SUBUNITS_PER_CELL == 0 && point.y() % Point.SUBUNITS_PER_CELL == 0;
        return isCell ? point.plus(Point.centreOf(0, 0)) : point;
    }
}
