package dev.terrace.script.internal.api;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.failure.FailureNotices;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code terrace} table. */
final class WorldFunctions {
    private static final String TIMER = "a timer";

    private final Script script;
    private final GameWorld world;
    private final ScriptEvents events;

    WorldFunctions(Script script) {
        this.script = script;
        world = script.world();
        events = new ScriptEvents(script);
    }

    void addTo(Library library) {
        library.query("terrace.on", call -> register(call, handler -> events.listen(call.argument(1), handler)));
        library.query(
                "terrace.every",
                call -> register(
                        call,
                        task -> world.every(Units.ticks(call.argument(1)), () -> script.run(TIMER, task, List.of()))));
        library.query("terrace.after", this::after);
        library.query("terrace.add_command", call -> register(call, handler -> addCommand(call, handler)));
        library.action(
                "registration:cancel", call -> call.self(Registration.class).cancel());
        library.query("terrace.time", call -> (double) world.clockTicks() / GameWorld.TICKS_PER_SECOND);
        library.query(
                "terrace.map",
                call -> Handles.of(
                        call.argument(1).isNil()
                                ? world.startMap()
                                : world.map(call.argument(1).text())));
        library.query("terrace.players", call -> script.handles().of(world.players()));
        library.query("terrace.player", call -> {
            Player player = world.player(call.argument(1).text());
            return player == null ? null : script.handles().of(player);
        });
        library.action(
                "terrace.broadcast", call -> world.broadcast(call.argument(1).text()));
    }

    /** The function is always the second argument. */
    private Handle register(Call call, Function<Callback, Registration> register) {
        Callback function = call.argument(2).callback();
        return script.handles().of(script.addHandler(function, () -> register.apply(function)));
    }

    private Handle after(Call call) {
        Callback task = call.argument(2).callback();
        AtomicReference<Registration> timer = new AtomicReference<>();
        timer.set(script.addHandler(
                task,
                () -> world.after(Units.ticks(call.argument(1)), () -> {
                    script.run(TIMER, task, List.of());
                    requireNonNull(timer.get()).cancel();
                })));
        return script.handles().of(requireNonNull(timer.get()));
    }

    private Registration addCommand(Call call, Callback handler) {
        UserRole leastRole = call.argument(3).or("player").constant(UserRole.class);
        String usage = call.argument(1).text();
        return world.addCommand(usage, leastRole, (player, words) -> {
            List<?> arguments = Stream.<Object>concat(Stream.of(script.handles().of(player)), words.stream())
                    .toList();
            if (script.run("the command " + usage, handler, arguments).failed()) {
                player.tell(FailureNotices.COMMAND);
            }
        });
    }
}
