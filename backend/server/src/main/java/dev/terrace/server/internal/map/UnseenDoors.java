package dev.terrace.server.internal.map;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says which objects go with the terrain around them, and how they look to a player who has not seen them. */
public final class UnseenDoors {
    private UnseenDoors() {}

    /**
     * A door as closed and without its name or data, or null for an object that goes only by sight. A secret door must
     * stay just like scenery, so both go with the terrain if their tile is opaque, as a wall's is, and otherwise neither.
     */
    public static @Nullable MapObject standInFor(@Nullable MapObject object, TileTypes types) {
        Tile tile = object == null ? null : object.tile();
        if (object == null || tile == null || !object.visible()) {
            return null;
        }
        Role role = object.role();
        boolean isPlainDoor = role instanceof Role.Door door && !door.secret();
        boolean passesForScenery = role instanceof Role.Door
                || role instanceof Role.Scenery
                || role instanceof Role.Portal
                || role instanceof Role.Plate;
        TileType type = types.find(tile.type());
        if (!isPlainDoor && !(passesForScenery && type != null && type.traits().opaque())) {
            return null;
        }
        Role shown = isPlainDoor ? new Role.Door(false, null) : new Role.Scenery();
        return new MapObject(object.id(), "", "", object.placement(), tile, true, shown, Map.of());
    }
}
