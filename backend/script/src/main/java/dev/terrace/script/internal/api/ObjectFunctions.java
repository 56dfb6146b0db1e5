package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.script.internal.lua.Results;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import org.jspecify.annotations.Nullable;

/** The methods of objects, of which walls are some. */
final class ObjectFunctions {
    private final ScriptEntities entities;

    ObjectFunctions(ScriptEntities entities) {
        this.entities = entities;
    }

    void addTo(Library library) {
        library.query("object:type", call -> "object");
        library.query("object:name", call -> address(call).get().name());
        library.query("object:kind", call -> address(call).get().kind());
        library.query("object:map", call -> Handles.of(address(call).map()));
        library.query("object:exists", call -> find(call) != null);
        library.query("object:position", call -> {
            Placement place = address(call).get().placement();
            return Results.of(
                    Units.cells(place.anchor().x()), Units.cells(place.anchor().y()), place.z());
        });
        library.query("object:cells", call -> {
            Placement place = address(call).get().placement();
            CellBox box = place.cells();
            return Results.of(box.minX(), box.minY(), place.z(), box.widthCells(), box.heightCells());
        });
        library.query(
                "object:get",
                call -> DataConversion.toLua(
                        DataConversion.keyOf(call).read(address(call).get().properties()),
                        address(call).map()));
        library.action("object:set", ObjectFunctions::set);
        library.action("object:move_to", call -> address(call).change(object -> moved(object, call)));
        library.action("object:set_points", call -> address(call).change(object -> reshaped(object, call.argument(1))));
        library.action(
                "object:set_tile",
                call -> address(call)
                        .change(object -> object.withTile(
                                call.argument(1).isNil()
                                        ? null
                                        : Tile.of(call.argument(1).text()))));
        library.query("object:is_open", call -> doorOf(address(call).get()).open());
        library.action(
                "object:set_open",
                call -> address(call)
                        .change(object -> object.withRole(
                                doorOf(object).withOpen(call.argument(1).flag()))));
        library.action(
                "object:set_secret",
                call -> address(call)
                        .change(object -> object.withRole(
                                doorOf(object).withSecret(call.argument(1).flag()))));
        library.action("object:remove", call -> {
            MapObject object = address(call).lastKnown();
            if (object != null) {
                entities.remove(address(call).map(), object);
            }
        });
    }

    private static void set(Call call) {
        ObjectAddress address = address(call);
        DataKey<Property> key = DataConversion.keyOf(call);
        if (call.argument(2).isNil()) {
            address.change(object -> object.withProperties(key.clear(object.properties())));
        } else {
            address.map().set(address.id(), key, DataConversion.fromLua(call.argument(2)));
        }
    }

    private static MapObject moved(MapObject object, Call call) {
        Placement old = object.placement();
        Point anchor = Units.point(call.argument(1), call.argument(2));
        return object.withPlacement(new Placement(old.z(), old.layerId(), anchor, old.shape(), old.rotationDegrees()));
    }

    private static MapObject reshaped(MapObject object, LuaValue points) {
        if (!(object.role() instanceof Role.Wall)) {
            throw new TerraceException("the object is not a wall");
        }
        Placement old = object.placement();
        boolean spine = old.shape() instanceof Shape.Outline outline && !outline.closed();
        return object.withPlacement(WallOutlines.place(points, !spine, old.z(), old.layerId()));
    }

    private static Role.Door doorOf(MapObject object) {
        if (object.role() instanceof Role.Door door) {
            return door;
        }
        throw new TerraceException("the object is not a door");
    }

    private static @Nullable MapObject find(Call call) {
        ObjectAddress address = address(call);
        return address.map().exists() ? address.map().object(address.id()) : null;
    }

    private static ObjectAddress address(Call call) {
        return call.self(ObjectAddress.class);
    }
}
