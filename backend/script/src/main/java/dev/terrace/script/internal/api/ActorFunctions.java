package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.Player;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Locale;

/** The methods of players and NPCs. */
final class ActorFunctions {
    private ActorFunctions() {}

    static void addTo(Library library) {
        for (String kind : List.of("player", "npc")) {
            library.query(kind + ":type", call -> kind);
            addState(library, kind);
            addMovement(library, kind);
        }
        library.query("player:role", call -> player(call).role().name().toLowerCase(Locale.ROOT));
        library.query("player:is_in_transit", call -> player(call).isInTransit());
        library.action("player:tell", call -> player(call).tell(call.argument(1).text()));
        library.action("player:kick", call -> player(call).kick(call.argument(1).text()));
        library.action(
                "player:set_hint",
                call -> show(
                        player(call),
                        HudKeys.HINT,
                        new Hint(
                                call.argument(1).or("").text(),
                                call.argument(2).isNil() ? List.of() : List.of(Units.cell(call, 2)))));
        library.action(
                "player:set_stats",
                call -> show(
                        player(call), HudKeys.STATS, call.argument(1).or("").text()));
        library.query("npc:is_saved", call -> call.self(Npc.class).isSaved());
        library.action("npc:remove", call -> call.self(Npc.class).remove());
    }

    private static void addState(Library library, String kind) {
        library.query(kind + ":name", call -> actor(call).name());
        library.query(kind + ":exists", call -> !actor(call).isGone());
        library.query(kind + ":map", call -> Handles.of(actor(call).map()));
        library.query(kind + ":id", call -> actor(call).id().toString());
        library.query(kind + ":sprite", call -> actor(call).appearance());
        library.action(
                kind + ":set_sprite",
                call -> actor(call).setAppearance(call.argument(1).name()));
        library.query(
                kind + ":team",
                call -> actor(call).team().isEmpty() ? null : actor(call).team());
        library.action(
                kind + ":set_team",
                call -> actor(call).setTeam(call.argument(1).or("").name()));
        library.query(
                kind + ":has_status", call -> actor(call).has(call.argument(1).constant(Status.class)));
        library.action(kind + ":set_status", ActorFunctions::setStatus);
        library.query(
                kind + ":get",
                call -> DataConversion.toLua(
                        actor(call).get(DataConversion.keyOf(call)), actor(call).map()));
        library.action(kind + ":set", call -> {
            if (call.argument(2).isNil()) {
                actor(call).clear(DataConversion.keyOf(call));
            } else {
                actor(call).set(DataConversion.keyOf(call), DataConversion.fromLua(call.argument(2)));
            }
        });
    }

    private static void addMovement(Library library, String kind) {
        library.query(kind + ":position", call -> Units.coordinates(actor(call).position()));
        library.action(kind + ":teleport", ActorFunctions::teleport);
        library.query(kind + ":is_flying", call -> actor(call).isFlying());
        library.query(kind + ":can_fly", call -> actor(call).canFly());
        library.action(kind + ":grant_flight", call -> {
            if (call.argument(2).isNil()) {
                actor(call).grantFlight(call.argument(1).name());
            } else {
                actor(call).grantFlight(call.argument(1).name(), Units.ticks(call.argument(2)));
            }
        });
        library.action(
                kind + ":revoke_flight",
                call -> actor(call).revokeFlight(call.argument(1).text()));
        library.action(
                kind + ":set_admitted",
                call -> actor(call)
                        .setAdmitted(call.argument(1).whole(), call.argument(2).flag()));
    }

    private static void setStatus(Call call) {
        Status status = call.argument(1).constant(Status.class);
        boolean on = call.argument(2).flag();
        LuaValue seconds = call.argument(3);
        if (on && !seconds.isNil()) {
            actor(call).setStatusFor(status, Units.ticks(seconds));
        } else {
            actor(call).setStatus(status, on);
        }
    }

    private static void teleport(Call call) {
        Actor actor = actor(call);
        CellPos to = Units.cell(call, 1);
        LuaValue map = call.argument(4);
        if (map.isNil()) {
            actor.teleport(to);
        } else if (!(map.raw() instanceof Handle handle && handle.target() instanceof GameMap target)) {
            throw map.mismatch("a map");
        } else if (actor instanceof Player player) {
            player.teleport(target, to);
        } else if (target.equals(actor.map())) {
            actor.teleport(to);
        } else {
            throw new TerraceException("an NPC cannot leave its map");
        }
    }

    /** Like a line of chat, what is only shown is dropped for a player who has left. */
    private static <T> void show(Player player, DataKey<T> key, T value) {
        if (!player.isGone()) {
            player.set(key, value);
        }
    }

    private static Actor actor(Call call) {
        return call.self(Actor.class);
    }

    private static Player player(Call call) {
        return call.self(Player.class);
    }
}
