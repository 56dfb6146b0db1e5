package dev.terrace.server.game;

import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileStack;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What one cell of a map is like, by its tiles and closed doors. Polygon walls and actors are no part of it.
 *
 * @param inside false beyond the edge of its level, where a cell is solid and has nothing else
 * @param terrain all that a walker needs to stand here, which is empty if there is no floor
 * @param tiles by the names of the layers that have any here, from the lowest layer up
 * @param properties the custom properties of those tiles and of the level's fill; where two share a name, the higher wins
 */
public record MapCell(
        boolean inside,
        boolean floor,
        boolean solid,
        boolean opaque,
        Set<Terrain> terrain,
        Map<String, TileStack> tiles,
        Map<String, Property> properties) {
    public static final MapCell OUTSIDE = new MapCell(false, false, true, false, Set.of(), Map.of(), Map.of());

    public MapCell {
        terrain = Set.copyOf(terrain);
        tiles = Collections.unmodifiableMap(new LinkedHashMap<>(tiles));
        properties = Map.copyOf(properties);
    }

    /** One of its properties, or the key's fallback. */
    public <T> T get(DataKey<T> key) {
        return key.read(properties);
    }
}
