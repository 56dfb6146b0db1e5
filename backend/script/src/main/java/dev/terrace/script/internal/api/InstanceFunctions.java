package dev.terrace.script.internal.api;

import dev.terrace.generate.Islands;
import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The functions that open and close instances. */
final class InstanceFunctions {
    private final Script script;
    private final GameWorld world;

    /** The instances that only this version of the script knows of, and for which it has set no time to close. */
    private final Set<GameMap> unattended = new LinkedHashSet<>();

    InstanceFunctions(Script script) {
        this.script = script;
        world = script.world();
    }

    void addTo(Library library) {
        library.query("terrace.open_instance", this::openInstance);
        library.action(
                "terrace.open_island",
                call -> openIsland(call.argument(1), call.argument(2).callback()));
        library.query("terrace.find_map", call -> {
            GameMap map = world.findMap(call.argument(1).text());
            return map == null ? null : Handles.of(map);
        });
        library.query("map:exists", call -> map(call).exists());
        library.query("map:is_instance", call -> map(call).isInstance());
        library.query("map:template", call -> map(call).template());
        library.action("map:close", call -> {
            script.brush().flush();
            world.dropInstance(map(call));
        });
        library.action("map:close_when_empty", call -> {
            world.dropInstanceWhenEmpty(map(call), Units.ticks(call.argument(1).or(0L)));
            unattended.remove(map(call));
        });
    }

    /** The script's next version could not find these instances, so they close when their players have left. */
    void abandonAll() {
        unattended.forEach(instance -> world.dropInstanceWhenEmpty(instance, 0));
    }

    private Handle openInstance(Call call) {
        GameMap template = templateOf(call.argument(1));
        // The copy must have the tiles that this call of the script has set so far.
        script.brush().flush();
        LuaValue name = call.argument(2);
        return name.isNil()
                ? adopt(world.openInstance(template))
                : Handles.of(world.openInstance(template, name.name()));
    }

    private GameMap templateOf(LuaValue map) {
        if (map.raw() instanceof Handle handle && handle.target() instanceof GameMap template) {
            return template;
        } else if (map.raw() instanceof String) {
            return world.map(map.text());
        }
        throw map.mismatch("a map or its name");
    }

    private void openIsland(LuaValue fields, Callback callback) {
        Supplier<MapSource> generator = Islands.generator(IslandFields.read(fields));
        String stem = fields.field("name").or("island").name();
        AtomicBoolean cancelled = new AtomicBoolean();
        Registration waiting = script.addHandler(callback, () -> () -> cancelled.set(true));
        Consumer<List<?>> answer = arguments -> {
            if (!cancelled.get()) {
                script.run("the callback of open_island", callback, arguments);
                waiting.cancel();
            }
        };
        try {
            world.generateInstance(
                    stem,
                    generator,
                    island -> {
                        if (cancelled.get()) {
                            world.dropInstance(island);
                        } else {
                            answer.accept(List.of(adopt(island)));
                        }
                    },
                    problem -> answer.accept(Arrays.asList(null, problem)));
        } catch (TerraceException refused) {
            waiting.cancel();
            throw refused;
        }
    }

    private Handle adopt(GameMap instance) {
        unattended.removeIf(each -> !each.exists());
        if (ScriptServices.runsHere(instance)) {
            unattended.add(instance);
        }
        return Handles.of(instance);
    }

    private static GameMap map(Call call) {
        return call.self(GameMap.class);
    }
}
