package dev.terrace.formats.internal.convention;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import java.util.List;
import java.util.Map;

/**
 * Walls that an import makes from the collision shapes of tiles. They are map objects that correspond to no object of
 * the source.
 */
public final class DerivedWalls {
    private static final String KIND = "tile-collision";

    private DerivedWalls() {}

    public static MapObject of(int id, Placement placement) {
        return new MapObject(
                id, "", KIND, placement, null, false, new Role.Wall(ObjectRoles.LINE_WIDTH_UNITS, true), Map.of());
    }

    /** The number of objects that are not such walls. */
    public static int countOthers(List<MapObject> objects) {
        return (int) objects.stream()
                .filter(object ->
                        !(object.role() instanceof Role.Wall && object.kind().equals(KIND)))
                .count();
    }
}
