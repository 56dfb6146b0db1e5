package dev.terrace.world.internal.tilewall;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import java.util.List;
import java.util.Map;

/** The map objects that stand for the collision shapes of tiles. Nobody authors them: they come and go with their tiles. */
public final class DerivedWalls {
    private static final String KIND = "tile-collision";
    private static final int LINE_WIDTH_UNITS = 2;

    private DerivedWalls() {}

    public static MapObject of(int id, Placement placement) {
        return new MapObject(id, "", KIND, placement, null, false, new Role.Wall(LINE_WIDTH_UNITS, true), Map.of());
    }

    public static boolean includes(MapObject object) {
        return object.role() instanceof Role.Wall && object.kind().equals(KIND);
    }

    /** The number of objects that are not such walls. */
    public static int countOthers(List<MapObject> objects) {
        return (int) objects.stream().filter(object -> !includes(object)).count();
    }
}
