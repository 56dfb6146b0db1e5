package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Library;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import java.util.List;

/** The methods that play animations, effects, sounds and music. */
final class MediaFunctions {
    private MediaFunctions() {}

    static void addTo(Library library) {
        for (String kind : List.of("player", "npc")) {
            library.action(
                    kind + ":play",
                    call -> call.self(Actor.class).play(call.argument(1).name()));
        }
        library.action(
                "map:effect",
                call -> call.self(GameMap.class)
                        .showEffect(
                                call.argument(1).name(),
                                Units.place(call, 2),
                                call.argument(4).whole()));
        library.action(
                "map:sound",
                call -> call.self(GameMap.class)
                        .playSound(
                                call.argument(1).name(),
                                Units.place(call, 2),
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
}
