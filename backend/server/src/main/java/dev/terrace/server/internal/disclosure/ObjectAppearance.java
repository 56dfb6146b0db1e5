package dev.terrace.server.internal.disclosure;

import dev.terrace.world.internal.CustomData;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.Tile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reduces an object to what meets a player's eye. That leaves out secret properties, and that a portal is one. */
final class ObjectAppearance {
    private ObjectAppearance() {}

    /** What a player who sees an object is sent, or null if there is nothing to see. */
    static @Nullable MapObject of(MapObject object) {
        Role role = visibleRole(object.role());
        Tile tile = object.shownTile();
        if (tile == null && role instanceof Role.Scenery) {
            return null;
        }
        MapObject anonymous = new MapObject(object.id(), "", "", object.placement(), tile, true, role, Map.of());
        return object.role() instanceof Role.Door door && door.disguised()
                ? anonymous
                : anonymous
                        .withName(object.name())
                        .withProperties(CustomData.only(object.properties(), CustomData.FOR_EVERYONE));
    }

    /** The same for an object whose layer is not drawn. Only a door or a light is left, with no name or picture. */
    static @Nullable MapObject onHiddenLayer(MapObject object, int standInLayerId) {
        Role role = visibleRole(object.role());
        if (role instanceof Role.Scenery) {
            return null;
        }
        Placement real = object.placement();
        Placement placement =
                new Placement(real.z(), standInLayerId, real.anchor(), real.shape(), real.rotationDegrees());
        return new MapObject(
                object.id(),
                "",
                "",
                placement,
                null,
                true,
                role instanceof Role.Door door ? new Role.Door(door.open(), null) : role,
                Map.of());
    }

    private static Role visibleRole(Role role) {
        if (role instanceof Role.Door door && !door.disguised()) {
            return new Role.Door(door.open(), door.open() ? door.openTile() : null);
        }
        return role instanceof Role.Light ? role : new Role.Scenery();
    }
}
