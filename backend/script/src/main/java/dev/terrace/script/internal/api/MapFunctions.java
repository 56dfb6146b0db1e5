package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.Handle;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of maps. */
final class MapFunctions {
    private static final Map<String, Role> ROLES = Map.of(
            "scenery",
            new Role.Scenery(),
            "trigger",
            new Role.Trigger(),
            "plate",
            new Role.Plate(),
            "door",
            new Role.Door(false, null),
            "secret_door",
            new Role.Door(false, null, true));

    private final Script script;

    MapFunctions(Script script) {
        this.script = script;
    }

    void addTo(Library library) {
        library.query("map:runs_here", call -> map(call).runsHere());
        library.query("map:once", call -> map(call).once(call.argument(1).name()));
        library.query("map:name", call -> map(call).name());
        library.query(
                "map:spawn_point",
                call -> Units.coordinates(map(call).definition().spawn()));
        library.query("map:actors", call -> script.handles().of(map(call).actors()));
        library.query("map:npc", call -> {
            Npc npc = map(call).npc(call.argument(1).text());
            return npc == null ? null : script.handles().of(npc);
        });
        library.query("map:object", call -> {
            MapObject object = map(call).object(call.argument(1).text());
            return object == null ? null : Handles.of(map(call), object);
        });
        library.query(
                "map:objects",
                call -> map(call).objects().stream()
                        .filter(object -> call.argument(1).isNil()
                                || object.kind().equals(call.argument(1).text()))
                        .map(object -> Handles.of(map(call), object))
                        .toList());
        library.query("map:add_wall", call -> addWall(map(call), call.argument(1)));
        library.query("map:add_object", call -> addObject(map(call), call.argument(1)));
        library.action(
                "map:set_tile", call -> fill(map(call), Units.cell(call, 1), 1, 1, call.argument(4), call.argument(5)));
        library.action(
                "map:fill",
                call -> fill(
                        map(call),
                        Units.cell(call, 1),
                        call.argument(4).whole(),
                        call.argument(5).whole(),
                        call.argument(6),
                        call.argument(7)));
        library.action(
                "map:set_body_collision",
                call -> map(call)
                        .edit(new Edit.SetBodyCollision(call.argument(1).flag())));
        LookFunctions.addTo(library);
        library.action("map:set_wall_settings", call -> setWallSettings(map(call), call.argument(1)));
        library.query("map:spawn", call -> spawn(map(call), call.argument(1)));
        library.query("map:add_spawner", call -> addSpawner(map(call), call.argument(1)));
    }

    private Handle addWall(GameMap map, LuaValue fields) {
        fields.withFields("points", "z", "width", "see_through", "name", "kind", "saved");
        Level level = levelOf(map, fields);
        boolean filled = fields.field("width").isNil();
        int widthUnits = 0;
        if (!filled) {
            double width = fields.field("width").number() * Point.UNITS_PER_CELL;
            if (width < 1 || width > WorldLimits.MAX_WALL_WIDTH_UNITS) {
                throw fields.field("width")
                        .mismatch("from 1/" + Point.UNITS_PER_CELL + " to "
                                + WorldLimits.MAX_WALL_WIDTH_UNITS / Point.UNITS_PER_CELL + " cells");
            }
            widthUnits = (int) Math.round(width);
        }
        Placement placement = WallOutlines.place(
                fields.field("points"), filled, level.z(), topLayerOf(level).id());
        return add(
                map,
                fields,
                placement,
                null,
                new Role.Wall(widthUnits, fields.field("see_through").or(false).flag()));
    }

    /** Changes the settings that the table names, and keeps the others. */
    private static void setWallSettings(GameMap map, LuaValue fields) {
        fields.withFields("z", "cell_size", "cells_per_tick", "shared_scope");
        Level level = levelOf(map, fields);
        WallSettings old = level.walls();
        LuaValue size = fields.field("cell_size");
        LuaValue rate = fields.field("cells_per_tick");
        WallSettings next = new WallSettings(
                size.isNil() ? old.cellUnits() : wallCellUnits(size),
                rate.isNil() ? old.cellsPerTick() : wallCellsPerTick(rate),
                fields.field("shared_scope").or(old.sharedScope()).flag());
        if (!next.equals(old)) {
            map.edit(new Edit.PutLevel(level.withWalls(next)));
        }
    }

    private static int wallCellUnits(LuaValue cells) {
        if (isAutomatic(cells)) {
            return 0;
        }
        double units = cells.number() * Point.UNITS_PER_CELL;
        if (units < WorldLimits.MIN_WALL_CELL_UNITS || units > WorldLimits.MAX_WALL_CELL_UNITS) {
            throw cells.mismatch("from " + WorldLimits.MIN_WALL_CELL_UNITS / Point.UNITS_PER_CELL + " to "
                    + WorldLimits.MAX_WALL_CELL_UNITS / Point.UNITS_PER_CELL + " cells, or 'auto'");
        }
        return (int) Math.round(units);
    }

    private static int wallCellsPerTick(LuaValue rate) {
        if (isAutomatic(rate)) {
            return 0;
        }
        if (rate.whole() < 1 || rate.whole() > WorldLimits.MAX_WALL_CELLS_PER_TICK) {
            throw rate.mismatch("from 1 to " + WorldLimits.MAX_WALL_CELLS_PER_TICK + ", or 'auto'");
        }
        return rate.whole();
    }

    private static boolean isAutomatic(LuaValue setting) {
        return "auto".equals(setting.raw()) || (setting.raw() instanceof Number number && number.doubleValue() == 0);
    }

    private Handle addObject(GameMap map, LuaValue fields) {
        fields.withFields("x", "y", "z", "width", "height", "tile", "role", "name", "kind", "saved");
        Level level = levelOf(map, fields);
        Point size =
                Units.point(fields.field("width").or(1L), fields.field("height").or(1L));
        if (size.x() <= 0 || size.y() <= 0) {
            throw new TerraceException("its width and height must be more than 0");
        }
        Point corner = Units.point(fields.field("x"), fields.field("y"));
        Placement placement =
                new Placement(level.z(), topLayerOf(level).id(), corner, new Shape.Box(Point.ZERO, size), 0);
        Tile tile = fields.field("tile").isNil()
                ? null
                : Tile.of(fields.field("tile").text());
        return add(
                map, fields, placement, tile, fields.field("role").or("scenery").oneOf(ROLES));
    }

    private Handle add(GameMap map, LuaValue fields, Placement placement, @Nullable Tile tile, Role role) {
        String name = fields.field("name").or("").name();
        String kind = fields.field("kind").or("").name();
        MapObject object = new MapObject(map.newObjectId(), name, kind, placement, tile, true, role, Map.of());
        if (isSaved(fields)) {
            ScriptEntities.addSaved(map, object);
        } else {
            script.entities().add(map, object);
        }
        return Handles.of(map, object);
    }

    private void fill(GameMap map, CellPos corner, int width, int height, LuaValue layerName, LuaValue tile) {
        CellPos last = corner.plus(
                WorldLimits.checkRange("the width", width, 1, WorldLimits.MAX_CELLS_PER_EDIT) - 1,
                WorldLimits.checkRange("the height", height, 1, WorldLimits.MAX_CELLS_PER_EDIT) - 1,
                0);
        script.brush()
                .fill(
                        map,
                        levelAt(map, corner.z()),
                        new CellBox(corner.x(), corner.y(), last.x(), last.y()),
                        layerName,
                        tile);
    }

    private Handle spawn(GameMap map, LuaValue fields) {
        fields.withFields("name", "sprite", "x", "y", "z", "size", "flying", "terrains", "saved");
        NpcKind kind = kindOf(fields);
        CellPos at = cellOf(map, fields);
        return script.handles()
                .of(
                        isSaved(fields)
                                ? map.spawnSaved(kind, at)
                                : script.entities().spawn(map, kind, at));
    }

    private static boolean isSaved(LuaValue fields) {
        return fields.field("saved").or(false).flag();
    }

    private Handle addSpawner(GameMap map, LuaValue fields) {
        fields.withFields(
                "name", "sprite", "x", "y", "z", "size", "flying", "terrains", "count", "range", "respawn", "on_spawn");
        Spawner spawner = new Spawner(
                kindOf(fields),
                cellOf(map, fields),
                fields.field("count").or(1L).whole(),
                fields.field("range").or(5L).whole(),
                Units.ticks(fields.field("respawn").or(10L)));
        Callback onSpawn = fields.field("on_spawn").isNil()
                ? null
                : fields.field("on_spawn").callback();
        Registration running = script.entities().addSpawner(map, spawner);
        if (onSpawn == null) {
            return script.handles().of(running);
        }
        Registration listener = script.addHandler(onSpawn, () -> onSpawnOf(spawner, onSpawn));
        return script.handles().of((Registration) () -> {
            running.cancel();
            listener.cancel();
        });
    }

    @SuppressWarnings("ReferenceEquality") // Two spawners may be equal, and each has a handler of its own.
    private Registration onSpawnOf(Spawner spawner, Callback handler) {
        return script.world().on(GameEvent.Spawned.class, event -> {
            if (event.spawner() == spawner) {
                script.run(
                        "a spawner's on_spawn",
                        handler,
                        List.of(script.handles().of(event.npc())));
            }
        });
    }

    private static NpcKind kindOf(LuaValue fields) {
        NpcKind kind = NpcKind.of(
                        fields.field("name").text(),
                        fields.field("sprite").or("villager").text())
                .withSizeCells(fields.field("size").or(1L).whole());
        if (!fields.field("terrains").isNil()) {
            kind = kind.withTerrains(MovementFunctions.terrainsOf(fields.field("terrains")));
        }
        return fields.field("flying").or(false).flag() ? kind.flying() : kind;
    }

    private static CellPos cellOf(GameMap map, LuaValue fields) {
        return new CellPos(
                fields.field("x").whole(),
                fields.field("y").whole(),
                levelOf(map, fields).z());
    }

    private static Level levelOf(GameMap map, LuaValue fields) {
        return levelAt(map, fields.field("z").or(map.definition().spawn().z()).whole());
    }

    private static Level levelAt(GameMap map, int z) {
        Level level = map.definition().level(z);
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + z);
        }
        return level;
    }

    /** The highest layer that is visible and not solid, or else the lowest layer. */
    private static Layer topLayerOf(Level level) {
        return level.layers().stream()
                .reduce((lower, upper) -> upper.visible() && !upper.solid() ? upper : lower)
                .orElseThrow(() -> new TerraceException("level " + level.z() + " has no layer"));
    }

    private static GameMap map(Call call) {
        return call.self(GameMap.class);
    }
}
