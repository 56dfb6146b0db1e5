package dev.terrace.world.map;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something placed freely on a level.
 *
 * @param id unique in its map
 * @param kind the author's own word for what it is
 * @param tile its picture, stretched over its shape if that is a box, or null if it is not drawn
 */
public record MapObject(
        int id,
        String name,
        String kind,
        Placement placement,
        @Nullable Tile tile,
        boolean visible,
        Role role,
        Map<String, Property> properties) {
    public MapObject {
        properties = FrozenMap.copyOf(properties);
    }

    /** A visible, unnamed object that covers one cell. */
    public static MapObject inCell(int id, CellPos cell, int layerId, @Nullable Tile tile, Role role) {
        return new MapObject(id, "", "", Placement.ofCell(cell, layerId), tile, true, role, Map.of());
    }

    public MapObject withId(int id) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withName(String name) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withKind(String kind) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withPlacement(Placement placement) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withTile(@Nullable Tile tile) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withProperties(Map<String, Property> properties) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    public MapObject withRole(Role role) {
        return new MapObject(id, name, kind, placement, tile, visible, role, properties);
    }

    /** The tile that it shows in its present state, or null. */
    public @Nullable Tile shownTile() {
        if (!visible) {
            return null;
        }
        return role instanceof Role.Door door && door.open() ? door.openTile() : tile;
    }
}
