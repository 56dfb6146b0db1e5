package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.building.HouseBuilder;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Objects that can be put down again, on any map. Each portal among them names its map, but for stairs, which lead
 * up or down from wherever they are put.
 *
 * @param map the one on which their layers and their references to other objects hold, or "" for none
 */
public record ObjectCopies(String map, List<MapObject> objects) {
    public ObjectCopies {
        WorldLimits.checkRange("the number of objects to copy", objects.size(), 1, EditorLimits.MAX_COPIED_OBJECTS);
        objects = List.copyOf(objects);
    }

    static ObjectCopies of(String map, List<MapObject> objects) {
        return new ObjectCopies(
                map,
                objects.stream()
                        .map(object -> HouseBuilder.isStairs(object) ? object : retargeted(object, null, map))
                        .toList());
    }

    /** The top left of the cells that they cover. */
    CellPos corner() {
        CellBox box = objects.stream()
                .map(object -> object.placement().cells())
                .reduce(CellBox::union)
                .orElseThrow();
        return new CellPos(box.minX(), box.minY(), objects.get(0).placement().z());
    }

    /** The objects with their corner in a cell of the current level. They still have their old ids. */
    List<MapObject> at(CellPos cell, EditorState state) {
        CellPos corner = corner();
        Point shift = ObjectGeometry.minus(Point.cornerOf(cell.x(), cell.y()), Point.cornerOf(corner.x(), corner.y()));
        String here = state.map().name();
        Level level = state.level();
        return objects.stream()
                .map(object -> {
                    Placement old = object.placement();
                    boolean keepsLayer = map.equals(here) && old.z() == level.z() && level.layer(old.layerId()) != null;
                    int layerId = keepsLayer ? old.layerId() : state.layer().id();
                    MapObject aimed = HouseBuilder.isStairs(object) && object.role() instanceof Role.Portal stairs
                            ? object.withRole(new Role.Portal(
                                    null,
                                    stairs.target()
                                            .plus(cell.x() - corner.x(), cell.y() - corner.y(), level.z() - old.z())))
                            : retargeted(object, here, null);
                    return aimed.withPlacement(new Placement(
                            level.z(), layerId, old.anchor().plus(shift), old.shape(), old.rotationDegrees()));
                })
                .toList();
    }

    /** An object under a new id, whose references to objects have new ids too. It no longer goes with a script. */
    static MapObject renumbered(MapObject object, IntUnaryOperator newId) {
        Map<String, Property> properties = renumbered(object.properties(), newId);
        properties.remove(CustomData.ADDED_BY_SCRIPT);
        return object.withId(newId.applyAsInt(object.id())).withProperties(properties);
    }

    private static Map<String, Property> renumbered(Map<String, Property> properties, IntUnaryOperator newId) {
        Map<String, Property> result = new HashMap<>(properties);
        result.replaceAll((name, value) -> renumbered(value, newId));
        return result;
    }

    private static Property renumbered(Property value, IntUnaryOperator newId) {
        if (value instanceof Property.Group group) {
            return new Property.Group(group.type(), renumbered(group.members(), newId));
        }
        if (value instanceof Property.Items items) {
            return new Property.Items(
                    items.values().stream().map(item -> renumbered(item, newId)).toList());
        }
        return value instanceof Property.Reference other
                ? new Property.Reference(newId.applyAsInt(other.objectId()))
                : value;
    }

    static MapObject retargeted(MapObject object, @Nullable String from, @Nullable String to) {
        return object.role() instanceof Role.Portal portal && Objects.equals(portal.map(), from)
                ? object.withRole(new Role.Portal(to, portal.target()))
                : object;
    }
}
