package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tiles that belong to a world, and that any of its maps can use. The name of each type begins with the tileset's, as in
 * {@code "cave/3,1"}.
 *
 * @param tileProperties what the author gave its types, by their names
 */
public record Tileset(String name, TileCatalog tiles, Map<String, Map<String, Property>> tileProperties) {
    public Tileset {
        tileProperties = FrozenMap.copyOf(tileProperties, FrozenMap::copyOf);
    }

    /**
     * The name of the tileset that a type is from, or null if it is from none, as a built-in tile is. It is what comes
     * before a last slash or colon that a digit follows.
     */
    public static @Nullable String nameOf(String tileType) {
        int end = Math.max(tileType.lastIndexOf('/'), tileType.lastIndexOf(':'));
        return end > 0 && end + 1 < tileType.length() && Character.isDigit(tileType.charAt(end + 1))
                ? tileType.substring(0, end)
                : null;
    }

    /** The name of the tileset that all of a terrain set's tiles are from, or null if there is no such tileset. */
    public static @Nullable String nameOf(TerrainSet set) {
        String name = set.members().isEmpty()
                ? null
                : nameOf(set.members().get(0).tile().type());
        return name != null
                        && set.members().stream()
                                .allMatch(member ->
                                        name.equals(nameOf(member.tile().type())))
                ? name
                : null;
    }

    /** The names of the tilesets that a catalog has tiles of, in its order. */
    public static List<String> namesIn(TileCatalog catalog) {
        return catalog.types().stream()
                .map(type -> nameOf(type.name()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The part of a catalog and its properties that is from the tileset with this name. */
    public static Tileset within(String name, TileCatalog catalog, Map<String, Map<String, Property>> tileProperties) {
        Predicate<String> isOwn = type -> name.equals(nameOf(type));
        List<TileType> types =
                catalog.types().stream().filter(type -> isOwn.test(type.name())).toList();
        List<TerrainSet> terrainSets = catalog.terrainSets().stream()
                .filter(set -> name.equals(nameOf(set)))
                .toList();
        Map<String, Map<String, Property>> properties = new HashMap<>(tileProperties);
        properties.keySet().removeIf(isOwn.negate());
        return new Tileset(name, new TileCatalog(types, terrainSets), properties);
    }

    /** A copy of a map that also has this tileset. A type or terrain set that the map has already stays as it is. */
    public MapDefinition addTo(MapDefinition map) {
        List<TileType> types = new ArrayList<>(map.tiles().types());
        Map<String, Map<String, Property>> properties = new HashMap<>(map.tileProperties());
        for (TileType type : tiles.types()) {
            if (map.tiles().find(type.name()) == null) {
                types.add(type);
                properties.compute(type.name(), (key, old) -> tileProperties.get(key));
            }
        }
        WorldLimits.checkRange("the number of tile types", types.size(), 0, WorldLimits.MAX_TILE_TYPES);
        List<TerrainSet> terrainSets = new ArrayList<>(map.tiles().terrainSets());
        tiles.terrainSets().stream()
                .filter(set -> map.tiles().terrainSets().stream()
                        .noneMatch(own -> own.name().equals(set.name()) && name.equals(nameOf(own))))
                .forEach(terrainSets::add);
        return map.withTiles(new TileCatalog(types, terrainSets)).withTileProperties(properties);
    }
}
