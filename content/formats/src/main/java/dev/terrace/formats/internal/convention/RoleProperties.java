package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The inverse of {@link ObjectRoles}: the properties that give an object its role when it is imported again. */
public final class RoleProperties {
    private RoleProperties() {}

    /** An object's own properties, and those of its role. A door's open tile is given by its type's name. */
    public static Map<String, Property> of(MapObject object, Layer layer) {
        Map<String, Property> all = new TreeMap<>(object.properties());
        Role role = object.role();
        if (role instanceof Role.Portal portal) {
            all.put(ObjectRoles.TARGET_X, new Property.Whole(portal.target().x()));
            all.put(ObjectRoles.TARGET_Y, new Property.Whole(portal.target().y()));
            all.put(ObjectRoles.TARGET_LEVEL, new Property.Whole(portal.target().z()));
            if (portal.map() != null) {
                all.put(ObjectRoles.TARGET_MAP, new Property.Text(portal.map()));
            }
        } else if (role instanceof Role.Door door) {
            all.put(ObjectRoles.OPEN, new Property.Flag(door.open()));
            if (door.secret()) {
                all.put(ObjectRoles.SECRET, new Property.Flag(true));
            }
            if (door.openTile() != null) {
                all.put(ObjectRoles.OPEN_TILE, new Property.Text(door.openTile().type()));
            }
        } else if (role instanceof Role.Light light) {
            all.put(ObjectRoles.RADIUS, new Property.Whole(light.radiusCells()));
        } else if (role instanceof Role.Npc npc) {
            all.put(ObjectRoles.SPRITE, new Property.Text(npc.sprite()));
            all.put(ObjectRoles.COUNT, new Property.Whole(npc.count()));
            all.put(ObjectRoles.RANGE, new Property.Whole(npc.wanderCells()));
            all.put(ObjectRoles.RESPAWN, new Property.Whole(npc.respawnSeconds()));
            all.put(ObjectRoles.FLYING, new Property.Flag(npc.flies()));
        } else if (role instanceof Role.Wall wall) {
            all.put(ObjectRoles.WIDTH, new Property.Whole(wall.widthUnits()));
            all.put(ObjectRoles.OPAQUE, new Property.Flag(!wall.seeThrough()));
            all.put(ObjectRoles.DRAWN, new Property.Flag(object.visible()));
        }
        ObjectRoles.Kind kind =
                ObjectRoles.Kind.valueOf(role.getClass().getSimpleName().toUpperCase(Locale.ROOT));
        if (kind != ObjectRoles.impliedKind(object, LayerMeaning.of(layer), RuleMatcher.none())) {
            all.put(ObjectRoles.ROLE, PropertyValues.of(kind));
        }
        return all;
    }
}
