package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.Policy;

/** How a map looks: day and night, the size of its actors, and its views. */
final class LookFunctions {
    private LookFunctions() {}

    static void addTo(Library library) {
        library.action("map:set_light", call -> {
            LuaValue tint = call.argument(3);
            LuaValue seconds = call.argument(4).or(0L);
            call.self(GameMap.class)
                    .setLight(
                            call.argument(1).whole(),
                            new AmbientLight(
                                    level(call.argument(2)),
                                    tint.isNil() ? AmbientLight.NO_TINT : LuaColours.argb(tint) & AmbientLight.NO_TINT),
                            fadeTicks(seconds));
        });
        library.action("map:set_look", call -> setLook(call.self(GameMap.class), call.argument(1)));
    }

    /** Changes what the table names, on every level. */
    private static void setLook(GameMap map, LuaValue fields) {
        fields.withFields("actor_scale", "isometric_view");
        LuaValue scale = fields.field("actor_scale");
        LuaValue isometric = fields.field("isometric_view");
        for (Level level : map.definition().levels()) {
            LevelLook look = scale.isNil() ? level.look() : level.look().withActorScale(scale.number());
            look = isometric.isNil() ? look : look.withIsometricView(isometric.flag());
            if (!look.equals(level.look())) {
                map.edit(new Edit.PutLevel(level.withLook(look)));
            }
        }
    }

    /** A share of daylight. A whole number over 1 is on the scale of a map's {@code ambient_light}. */
    private static int level(LuaValue value) {
        double number = value.number();
        if (number < 0 || number > Policy.DAYLIGHT || (number > 1 && number != Math.rint(number))) {
            throw value.mismatch("from 0 for darkness to 1 for daylight");
        }
        return (int) Math.ceil(number <= 1 ? number * Policy.DAYLIGHT : number);
    }

    private static int fadeTicks(LuaValue seconds) {
        int most = WorldLimits.MAX_FADE_TICKS / GameWorld.TICKS_PER_SECOND;
        if (seconds.number() < 0 || seconds.number() > most) {
            throw seconds.mismatch("from 0 to " + most + " seconds");
        }
        return (int) Math.round(seconds.number() * GameWorld.TICKS_PER_SECOND);
    }
}
