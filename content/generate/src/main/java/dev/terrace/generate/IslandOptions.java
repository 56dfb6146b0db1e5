package dev.terrace.generate;

import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.Size;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What determines an island, in cells. docs/generating.md says which values fit each other. Immutable.
 *
 * @param length from the westmost land to the eastmost, or null for four fifths of the width
 * @param buffer the least land on each side of the city
 * @param resources how many sites of each kind, or null for wood, stone and ore in proportion to the length
 * @param sea the open sea that is added beyond each edge of the map, which leaves the island and its coordinates as they are
 */
public record IslandOptions(
        long seed,
        int width,
        int height,
        int cityWidth,
        int cityHeight,
        @Nullable Integer length,
        int buffer,
        @Nullable Map<String, Integer> resources,
        int sea) {
    public IslandOptions {
        resources = resources == null ? null : Map.copyOf(resources);
    }

    /** A map of 128 by 96 cells, with a city of 28 by 19. */
    public static IslandOptions of(long seed) {
        Size map = IslandDimensions.DEFAULT_MAP;
        Size city = IslandDimensions.DEFAULT_CITY;
        return new IslandOptions(
                seed,
                map.width(),
                map.height(),
                city.width(),
                city.height(),
                null,
                IslandDimensions.DEFAULT_BUFFER,
                null,
                0);
    }

    public IslandOptions withSize(int width, int height) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }

    public IslandOptions withCity(int cityWidth, int cityHeight) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }

    public IslandOptions withLength(int length) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }

    public IslandOptions withBuffer(int buffer) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }

    public IslandOptions withSea(int sea) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }

    public IslandOptions withResources(Map<String, Integer> resources) {
        return new IslandOptions(seed, width, height, cityWidth, cityHeight, length, buffer, resources, sea);
    }
}
