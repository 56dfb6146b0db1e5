package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.MapDraft;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the objects that a game finds by name or kind, after those that the buildings have made. */
final class NamedObjects {
    private final List<MapObject> objects;

    NamedObjects(List<MapObject> unnamed) {
        objects = new ArrayList<>(unnamed);
    }

    /** The square that extends {@code reachCells} from a cell in each direction. */
    static Placement around(CellPos centre, int reachCells) {
        Shape square = new Shape.Box(Point.ZERO, Point.cornerOf(2 * reachCells + 1, 2 * reachCells + 1));
        Point corner = Point.cornerOf(centre.x() - reachCells, centre.y() - reachCells);
        return new Placement(centre.z(), MapDraft.FLOORS.id(), corner, square, 0);
    }

    /** Adds an object that has no picture, and returns its id. */
    int add(String name, String kind, Placement place, Role role, Map<String, Property> properties) {
        return add(name, kind, place, null, role, properties);
    }

    int add(
            String name,
            String kind,
            Placement place,
            @Nullable Tile tile,
            Role role,
            Map<String, Property> properties) {
        int id = objects.size() + 1;
        objects.add(new MapObject(id, name, kind, place, tile, true, role, properties));
        return id;
    }

    List<MapObject> all() {
        return List.copyOf(objects);
    }
}
