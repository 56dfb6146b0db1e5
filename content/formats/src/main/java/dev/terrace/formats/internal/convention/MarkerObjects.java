package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Objects that an import makes for the starts, entries and exits which a source paints as tiles. */
public final class MarkerObjects {
    private static final String KIND = "tile-marker";

    private MarkerObjects() {}

    /** A place where players start. Like the other markers, it has neither its id nor its role yet. */
    public static MapObject start(String name, Placement placement) {
        return of(name, placement, Map.of(ObjectRoles.ROLE, PropertyValues.of(ObjectRoles.Kind.SPAWN)));
    }

    /** A place at which portals arrive by its name. */
    public static MapObject entry(String name, Placement placement) {
        return of(
                name,
                placement,
                Map.of(
                        ObjectRoles.ROLE,
                        PropertyValues.of(ObjectRoles.Kind.SCENERY),
                        SpawnNames.ENTRY,
                        new Property.Flag(true)));
    }

    /** A portal, which leads nowhere if the target is null. */
    public static MapObject exit(String name, Placement placement, @Nullable PortalTarget target) {
        Map<String, Property> properties = new HashMap<>();
        properties.put(ObjectRoles.ROLE, PropertyValues.of(ObjectRoles.Kind.PORTAL));
        if (target != null) {
            properties.put(PortalSource.FILE, new Property.Text(target.file()));
            if (target.cell() == null) {
                properties.put(PortalSource.ENTRY, new Property.Text(target.entry()));
            } else {
                properties.put(
                        ObjectRoles.TARGET_X, new Property.Whole(target.cell().x()));
                properties.put(
                        ObjectRoles.TARGET_Y, new Property.Whole(target.cell().y()));
            }
        }
        return of(name, placement, properties);
    }

    public static boolean includes(MapObject object) {
        return object.kind().equals(KIND);
    }

    /** Whether an object is a portal, or a marker for one that has no target. */
    public static boolean isExit(MapObject object) {
        return object.role() instanceof Role.Portal
                || (includes(object)
                        && PropertyValues.of(ObjectRoles.Kind.PORTAL)
                                .equals(object.properties().get(ObjectRoles.ROLE)));
    }

    /** The number of objects that an author placed, which leaves out these and the walls of tiles. */
    public static int countAuthored(List<MapObject> objects) {
        return DerivedWalls.countOthers(
                objects.stream().filter(object -> !includes(object)).toList());
    }

    /** How a message names an object. */
    public static String label(MapObject object) {
        String name = object.name().isEmpty() ? object.kind() : object.name();
        if (includes(object)) {
            return SourceNames.quote(object.name());
        }
        return "object " + object.id() + (name.isEmpty() ? "" : " " + SourceNames.quote(name));
    }

    private static MapObject of(String name, Placement placement, Map<String, Property> properties) {
        return new MapObject(1, name, KIND, placement, null, false, new Role.Scenery(), properties);
    }
}
