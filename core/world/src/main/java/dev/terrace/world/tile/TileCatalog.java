package dev.terrace.world.tile;

import dev.terrace.world.TerraceException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tile types of one map, in a stable order, and the terrain sets that are made of them. */
public final class TileCatalog implements TileTypes {
    public static final TileCatalog EMPTY = new TileCatalog(List.of());

    private final List<TileType> types;
    private final List<TerrainSet> terrainSets;
    private final Map<String, TileType> byName = new HashMap<>();

    public TileCatalog(List<TileType> types) {
        this(types, List.of());
    }

    public TileCatalog(List<TileType> types, List<TerrainSet> terrainSets) {
        this.terrainSets = List.copyOf(terrainSets);
        this.types = List.copyOf(types);
        for (TileType type : types) {
            if (byName.put(type.name(), type) != null) {
                throw new TerraceException("two tile types are named " + type.name());
            }
        }
    }

    public List<TileType> types() {
        return types;
    }

    public List<TerrainSet> terrainSets() {
        return terrainSets;
    }

    /** A copy with these types. Each replaces the type of the same name at its position, or is added at the end. */
    public TileCatalog with(List<TileType> changed) {
        Map<String, TileType> all = new LinkedHashMap<>();
        Stream.concat(types.stream(), changed.stream()).forEach(type -> all.put(type.name(), type));
        return new TileCatalog(List.copyOf(all.values()), terrainSets);
    }

    @Override
    public @Nullable TileType find(String name) {
        return byName.get(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileCatalog catalog
                && types.equals(catalog.types)
                && terrainSets.equals(catalog.terrainSets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(types, terrainSets);
    }
}
