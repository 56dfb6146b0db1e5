package dev.terrace.world.map;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One storey of a map, without its chunks and objects.
 *
 * @param layers in the order of drawing, the lowest first
 * @param linksUp whether it links to the level above; the link works only if that level also links down
 * @param fill a tile that lies under every cell inside the level, so that an arena needs no painted floor, or null
 */
public record Level(
        int z,
        Grid grid,
        Extent extent,
        List<Layer> layers,
        boolean linksUp,
        boolean linksDown,
        Policy policy,
        @Nullable Tile fill,
        WallSettings walls,
        LevelLook look) {
    public Level {
        WorldLimits.checkRange("the level", z, -WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL);
        WorldLimits.checkRange("the number of layers", layers.size(), 0, WorldLimits.MAX_LAYERS_PER_LEVEL);
        layers = List.copyOf(layers);
        if (layers.stream().map(Layer::id).distinct().count() < layers.size()) {
            throw new TerraceException("two layers of level " + z + " have the same id");
        }
    }

    /** An unbounded, unlinked level with the default policy. */
    public static Level of(int z, Grid grid, List<Layer> layers) {
        return new Level(
                z,
                grid,
                new Extent.Unbounded(),
                layers,
                false,
                false,
                Policy.DEFAULT,
                null,
                WallSettings.DEFAULT,
                LevelLook.DEFAULT);
    }

    public @Nullable Layer layer(int id) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).id() == id) {
                return layers.get(i);
            }
        }
        return null;
    }

    public Level withExtent(Extent extent) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withLayers(List<Layer> layers) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withLinks(boolean linksUp, boolean linksDown) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withPolicy(Policy policy) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withFill(@Nullable Tile fill) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withWalls(WallSettings walls) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }

    public Level withLook(LevelLook look) {
        return new Level(z, grid, extent, layers, linksUp, linksDown, policy, fill, walls, look);
    }
}
