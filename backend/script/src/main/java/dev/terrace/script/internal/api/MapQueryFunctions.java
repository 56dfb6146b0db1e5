package dev.terrace.script.internal.api;

import static java.util.Objects.requireNonNull;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.game.ScriptServices;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The methods by which a script asks what is in a cell, and what is near a place. */
final class MapQueryFunctions {
    private final Script script;

    MapQueryFunctions(Script script) {
        this.script = script;
    }

    void addTo(Library library) {
        library.query("map:cell", call -> {
            // The tiles that this very call of the script has set must show.
            script.brush().flush();
            return toLua(map(call).cell(cellOf(call)), map(call));
        });
        library.query("map:load", this::load);
        library.query(
                "map:actors_near",
                call -> script.handles()
                        .of(map(call)
                                .actorsNear(
                                        Units.place(call, 1),
                                        call.argument(3).whole(),
                                        call.argument(4).number())));
        library.query(
                "map:objects_near",
                call ->
                        map(call)
                                .objectsNear(
                                        Units.place(call, 1),
                                        call.argument(3).whole(),
                                        call.argument(4).number())
                                .stream()
                                .map(object -> Handles.of(map(call), object))
                                .toList());
    }

    private Handle load(Call call) {
        GameMap map = map(call);
        CellPos at = cellOf(call);
        Callback callback = call.argument(4).callback();
        AtomicReference<Registration> load = new AtomicReference<>();
        Registration added = script.addHandler(
                callback,
                () -> map.load(at, cell -> {
                    script.run("a callback of map:load", callback, Collections.singletonList(toLua(cell, map)));
                    requireNonNull(load.get()).cancel();
                }));
        load.set(added);
        if (!ScriptServices.runsHere(map)) {
            added.cancel();
        }
        return script.handles().of(added);
    }

    private static @Nullable Map<String, @Nullable Object> toLua(@Nullable MapCell cell, GameMap map) {
        if (cell == null) {
            return null;
        }
        Map<String, String> topTiles = new HashMap<>();
        cell.tiles().forEach((layer, stack) -> stack.tiles().forEach(tile -> topTiles.put(layer, tile.type())));
        List<String> terrains = cell.terrain().stream()
                .sorted()
                .map(terrain -> terrain.name().toLowerCase(Locale.ROOT))
                .toList();
        Map<String, @Nullable Object> table = new HashMap<>();
        table.put("inside", cell.inside());
        table.put("floor", cell.floor());
        table.put("solid", cell.solid());
        table.put("opaque", cell.opaque());
        // Land is the first, so water that is painted over grass reads as water.
        table.put("terrain", terrains.isEmpty() ? null : terrains.get(terrains.size() - 1));
        table.put("terrains", terrains);
        table.put("tiles", topTiles);
        table.put("properties", DataConversion.toLua(new Property.Group("", cell.properties()), map));
        return table;
    }

    /** The cell that holds the point, so that an exact place needs no rounding. */
    private static CellPos cellOf(Call call) {
        return Units.point(call.argument(1), call.argument(2))
                .cell(call.argument(3).whole());
    }

    private static GameMap map(Call call) {
        return call.self(GameMap.class);
    }
}
