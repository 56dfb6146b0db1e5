package dev.terrace.world.map;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The levels, tile types and settings of a map, which is everything except its chunks and objects.
 *
 * @param levels by ascending z
 * @param spawn where a new player starts
 * @param ceiling the highest level that is open to flight, or null
 * @param actorsOverlap whether body collision is off, so that actors pass through each other and can share a place
 * @param generation what makes the chunks that are not stored, or null if those are empty
 * @param tileProperties what the author gave tile types, by their names. It is kept apart from the types, which clients are
 *     sent and editors replace.
 */
public record MapDefinition(
        String name,
        List<Level> levels,
        TileCatalog tiles,
        CellPos spawn,
        @Nullable Integer ceiling,
        Movement movement,
        boolean actorsOverlap,
        @Nullable Generation generation,
        Map<String, Map<String, Property>> tileProperties) {
    public MapDefinition {
        WorldLimits.checkName("a map's name", name);
        tileProperties = FrozenMap.copyOf(tileProperties, FrozenMap::copyOf);
        levels = levels.stream().sorted(Comparator.comparingInt(Level::z)).toList();
        if (levels.stream().map(Level::z).distinct().count() < levels.size()) {
            throw new TerraceException("two levels of map " + name + " have the same z");
        }
    }

    public static MapDefinition of(String name, List<Level> levels, TileCatalog tiles, CellPos spawn) {
        return new MapDefinition(name, levels, tiles, spawn, null, Movement.GRID, false, null, Map.of());
    }

    public @Nullable Level level(int z) {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).z() == z) {
                return levels.get(i);
            }
        }
        return null;
    }

    /** The custom properties of the tile type with this name. */
    public Map<String, Property> propertiesOf(String tileType) {
        return tileProperties.getOrDefault(tileType, Map.of());
    }

    /** Whether level {@code lowerZ} and the one above it are joined. */
    public boolean isLinkedAbove(int lowerZ) {
        Level lower = level(lowerZ);
        Level upper = level(lowerZ + 1);
        return lower != null && upper != null && lower.linksUp() && upper.linksDown();
    }

    /** A copy in which this level is added, or replaces the one at its z. */
    public MapDefinition withLevel(Level level) {
        List<Level> result = new ArrayList<>(levels);
        result.removeIf(other -> other.z() == level.z());
        result.add(level);
        return new MapDefinition(
                name, result, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    /** A copy without a level and the links to it. A ceiling on it moves to the next level down. */
    public MapDefinition withoutLevel(int z) {
        List<Level> rest = levels.stream()
                .filter(level -> level.z() != z)
                .map(level ->
                        level.withLinks(level.linksUp() && level.z() != z - 1, level.linksDown() && level.z() != z + 1))
                .toList();
        Integer top = ceiling;
        if (top != null && top == z) {
            top = rest.stream()
                    .map(Level::z)
                    .filter(other -> other < z)
                    .max(Integer::compare)
                    .orElse(null);
        }
        return new MapDefinition(name, rest, tiles, spawn, top, movement, actorsOverlap, generation, tileProperties);
    }

    public MapDefinition withName(String name) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    /** A copy with a new level, whose neighbours link to it wherever it links to them. */
    public MapDefinition withLinkedLevel(Level level) {
        Level above = level(level.z() + 1);
        Level below = level(level.z() - 1);
        MapDefinition map = withLevel(level);
        if (above != null && level.linksUp()) {
            map = map.withLevel(above.withLinks(above.linksUp(), true));
        }
        return below != null && level.linksDown() ? map.withLevel(below.withLinks(true, below.linksDown())) : map;
    }

    public MapDefinition withTiles(TileCatalog tiles) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    public MapDefinition withSpawn(CellPos spawn) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    public MapDefinition withCeiling(@Nullable Integer ceiling) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    public MapDefinition withMovement(Movement movement) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    /** A copy in which actors block each other, as they do by default, or pass through each other. */
    public MapDefinition withBodyCollision(boolean on) {
        return new MapDefinition(name, levels, tiles, spawn, ceiling, movement, !on, generation, tileProperties);
    }

    public MapDefinition withGeneration(@Nullable Generation generation) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }

    public MapDefinition withTileProperties(Map<String, Map<String, Property>> tileProperties) {
        return new MapDefinition(
                name, levels, tiles, spawn, ceiling, movement, actorsOverlap, generation, tileProperties);
    }
}
