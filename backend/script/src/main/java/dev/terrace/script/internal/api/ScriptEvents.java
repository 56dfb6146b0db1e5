package dev.terrace.script.internal.api;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The events that {@code terrace.on} knows, each with the arguments of its handler. */
final class ScriptEvents {
    private final Script script;
    private final Map<String, Function<Callback, Registration>> byName = new HashMap<>();

    ScriptEvents(Script script) {
        this.script = script;
        add("join", GameEvent.Joined.class, event -> List.of(of(event.player())));
        add("import", GameEvent.MapImported.class, event -> List.of(Handles.of(event.map())));
        add("open", GameEvent.InstanceOpened.class, event -> List.of(Handles.of(event.instance())));
        add("close", GameEvent.InstanceClosed.class, event -> List.of(Handles.of(event.instance())));
        add(
                "edit_refused",
                GameEvent.EditRefused.class,
                event -> Arrays.asList(
                        Handles.of(event.map()),
                        event.reason(),
                        event.edit() instanceof Edit.SwapObject swap ? swap.objectId() : null));
        add("leave", GameEvent.Left.class, event -> List.of(of(event.player())));
        add("move", GameEvent.Moved.class, event -> with(event.actor(), event.from()));
        add("enter", GameEvent.EnteredLevel.class, event -> List.of(of(event.actor()), event.z()));
        add("exit", GameEvent.LeftLevel.class, event -> List.of(of(event.actor()), event.z()));
        add("fall", GameEvent.Fell.class, event -> List.of(of(event.actor()), event.levels()));
        add("spawn", GameEvent.Spawned.class, event -> List.of(of(event.npc())));
        add("arrive", GameEvent.WalkEnded.class, event -> List.of(of(event.npc()), event.arrived()));
        add(
                "trigger",
                GameEvent.Triggered.class,
                event -> exists(event.actor().map(), event.trigger()),
                event -> List.of(
                        of(event.actor()),
                        Handles.of(event.actor().map(), event.trigger()),
                        event.entered(),
                        event.flying()));
        add(
                "plate",
                GameEvent.PlateChanged.class,
                event -> exists(event.actor().map(), event.plate()),
                event -> List.of(of(event.actor()), Handles.of(event.actor().map(), event.plate()), event.pressed()));
        add(
                "action",
                GameEvent.Acted.class,
                event -> action(event.player(), event.action(), event.actor(), event.object()));
        byName.put(
                "select",
                handler -> script.world()
                        .onSelect((player, actors) -> script.run(
                                describe("select"),
                                handler,
                                List.of(of(player), script.handles().of(actors)))));
        add(
                "timer",
                GameEvent.TimerEnded.class,
                event -> Arrays.asList(
                        Handles.of(event.map()),
                        event.name(),
                        event.value() == null ? null : DataConversion.toLua(event.value(), event.map())));
        byName.put(
                "delivery", handler -> script.world().on(GameEvent.Delivering.class, event -> deliver(event, handler)));
        ShotFunctions shots = new ShotFunctions(script);
        add("aim", GameEvent.Aimed.class, shots::argumentsOf);
        add("hit", GameEvent.Hit.class, shots::argumentsOf);
        addRefusable(
                RefusableEvent.BEFORE_ACTION,
                GameEvent.Acting.class,
                GameEvent.Acting::veto,
                event -> action(event.player(), event.action(), event.actor(), event.object()));
        addRefusable(
                RefusableEvent.BEFORE_MOVE,
                GameEvent.Moving.class,
                GameEvent.Moving::veto,
                event -> with(event.player(), event.towards()));
        addRefusable(
                RefusableEvent.BEFORE_CHAT,
                GameEvent.Chatting.class,
                GameEvent.Chatting::veto,
                event -> List.of(of(event.player()), event.text()));
        addRefusable(
                RefusableEvent.BEFORE_JOIN,
                GameEvent.Joining.class,
                GameEvent.Joining::veto,
                event -> List.of(event.state().name()));
    }

    Registration listen(LuaValue name, Callback handler) {
        return name.oneOf(byName).apply(handler);
    }

    private <E extends GameEvent> void add(String name, Class<E> type, Function<E, List<?>> arguments) {
        add(name, type, event -> true, arguments);
    }

    private <E extends GameEvent> void add(
            String name, Class<E> type, Predicate<E> wanted, Function<E, List<?>> arguments) {
        String what = describe(name);
        byName.put(
                name,
                handler -> script.world().on(type, event -> {
                    if (wanted.test(event)) {
                        script.run(what, handler, arguments.apply(event));
                    }
                }));
    }

    /** A script reads an object from its map, so it could do nothing with one that an import or a drop has taken away. */
    private static boolean exists(GameMap map, MapObject object) {
        try {
            return map.object(object.id()) != null;
        } catch (TerraceException mapIsGone) {
            return false;
        }
    }

    private <E extends GameEvent> void addRefusable(
            RefusableEvent kind, Class<E> type, Function<E, Veto> veto, Function<E, List<?>> arguments) {
        String what = describe(kind.luaName());
        byName.put(kind.luaName(), handler -> {
            script.guarded().add(kind);
            return script.world().on(type, event -> {
                Script.Outcome outcome = script.run(what, handler, arguments.apply(event));
                String refusal = outcome.failed() ? FailureNotices.VETO : outcome.text();
                if (refusal != null) {
                    veto.apply(event).cancel(refusal);
                }
            });
        });
    }

    private void deliver(GameEvent.Delivering event, Callback handler) {
        Player player = event.player();
        List<?> arguments = Arrays.asList(of(player), DataConversion.toLua(event.value(), player.map()));
        if (script.run(describe("delivery"), handler, arguments).failed()) {
            event.veto().cancel(FailureNotices.VETO);
        }
    }

    private static String describe(String event) {
        return "a handler of " + event;
    }

    private List<?> action(Player player, ActionType action, @Nullable Actor actor, @Nullable MapObject object) {
        if (actor == null && object == null) {
            return List.of(of(player), action.name());
        }
        return List.of(
                of(player),
                action.name(),
                actor != null ? of(actor) : Handles.of(player.map(), requireNonNull(object)));
    }

    private List<?> with(Actor actor, CellPos cell) {
        return List.of(of(actor), cell.x(), cell.y(), cell.z());
    }

    private Handle of(Actor actor) {
        return script.handles().of(actor);
    }
}
