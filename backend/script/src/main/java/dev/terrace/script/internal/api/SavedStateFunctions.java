package dev.terrace.script.internal.api;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.WorldTable;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Property;
import java.util.Collections;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tables, deliveries, and the data and timers of maps. */
final class SavedStateFunctions {
    /** What a table's handle stands for. */
    private record TableTarget(WorldTable<Property> table) {
        @Override
        public String toString() {
            return table.name();
        }
    }

    private final Script script;
    private final GameWorld world;

    SavedStateFunctions(Script script) {
        this.script = script;
        world = script.world();
    }

    void addTo(Library library) {
        library.action(
                "terrace.deliver",
                call -> world.deliver(nameIn(call.argument(1)), DataConversion.fromLua(call.argument(2))));
        addMapFunctions(library);
        addTableFunctions(library);
    }

    private static void addMapFunctions(Library library) {
        library.query("map:get", call -> DataConversion.toLua(map(call).get(DataConversion.keyOf(call)), map(call)));
        library.action("map:set", call -> {
            if (!call.argument(3).isNil()) {
                throw new TerraceException("a map's data is sent to no client, so it takes no audience");
            } else if (call.argument(2).isNil()) {
                map(call).clear(DataConversion.keyOf(call));
            } else {
                map(call).set(DataConversion.keyOf(call), DataConversion.fromLua(call.argument(2)));
            }
        });
        library.action(
                "map:schedule",
                call -> map(call)
                        .schedule(
                                call.argument(1).name(),
                                Units.ticks(call.argument(2)),
                                call.argument(3).isNil() ? null : DataConversion.fromLua(call.argument(3))));
        library.action(
                "map:unschedule", call -> map(call).unschedule(call.argument(1).name()));
        library.query("map:scheduled", call -> {
            OptionalLong ticks = map(call).ticksUntil(call.argument(1).name());
            return ticks.isEmpty() ? null : (double) ticks.getAsLong() / GameWorld.TICKS_PER_SECOND;
        });
    }

    private void addTableFunctions(Library library) {
        library.query("terrace.table", call -> {
            String name = call.argument(1).name();
            return new Handle("table", name, new TableTarget(world.table(name, Property.class)));
        });
        library.action("table:set", call -> {
            if (call.argument(2).isNil()) {
                table(call).remove(call.argument(1).name());
            } else {
                table(call).set(call.argument(1).name(), DataConversion.fromLua(call.argument(2)));
            }
        });
        library.action("table:add", call -> {
            if (call.argument(2).raw() instanceof Long whole) {
                table(call).add(call.argument(1).name(), whole.longValue());
            } else {
                table(call).add(call.argument(1).name(), call.argument(2).number());
            }
        });
        library.action(
                "table:get",
                call -> read(
                        call,
                        (answer, giveUp) -> table(call)
                                .get(
                                        call.argument(1).name(),
                                        value -> answer.accept(
                                                value.map(this::toLua).orElse(null)),
                                        giveUp)));
        library.action(
                "table:top",
                call -> read(
                        call,
                        (answer, giveUp) -> table(call)
                                .top(
                                        call.argument(1).whole(),
                                        rows -> answer.accept(
                                                rows.stream().map(this::toLua).toList()),
                                        giveUp)));
    }

    /**
     * Starts a read whose callback is the second argument. The callback is dropped if its script ends first.
     *
     * @param start is given what takes the answer, and what to run if there is none
     */
    private void read(Call call, BiConsumer<Consumer<@Nullable Object>, Runnable> start) {
        Callback callback = call.argument(2).callback();
        AtomicBoolean wanted = new AtomicBoolean(true);
        Registration waiting = script.addHandler(callback, () -> () -> wanted.set(false));
        try {
            start.accept(
                    answer -> {
                        if (wanted.get()) {
                            script.run("a table's callback", callback, Collections.singletonList(answer));
                            waiting.cancel();
                        }
                    },
                    waiting::cancel);
        } catch (TerraceException refused) {
            waiting.cancel();
            throw refused;
        }
    }

    private Object toLua(WorldTable.Row<Property> row) {
        return Map.of("key", row.key(), "value", requireNonNull(toLua(row.value())));
    }

    private @Nullable Object toLua(Property value) {
        return DataConversion.toLua(value, world.startMap());
    }

    /** A player serves for its name, also once it has left. */
    private static String nameIn(LuaValue value) {
        return value.raw() instanceof Handle handle && handle.target() instanceof Player player
                ? player.name()
                : value.name();
    }

    private static GameMap map(Call call) {
        return call.self(GameMap.class);
    }

    private static WorldTable<Property> table(Call call) {
        return call.self(TableTarget.class).table();
    }
}
