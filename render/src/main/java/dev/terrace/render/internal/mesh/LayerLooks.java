package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One shown layer of a chunk, with each entry of its palette resolved once.
 *
 * @param slot its place among its level's layers, as a slot or a rank of a {@link SortKey}
 */
record LayerLooks(Layer.Depth depth, int slot, ChunkLayer tiles, List<List<Look>> byPalette) {
    /** The layers of a chunk that a style shows, in the order of drawing. */
    static List<LayerLooks> of(Chunk chunk, Level level, TileTypes types, MeshStyle style) {
        List<LayerLooks> result = new ArrayList<>();
        List<Layer> layers = inDrawingOrder(level, style);
        for (int index = 0; index < layers.size(); index++) {
            Layer layer = layers.get(index);
            ChunkLayer tiles = chunk.layer(layer.id());
            if (tiles != null && style.shows(layer)) {
                List<List<Look>> byPalette = new ArrayList<>(tiles.palette().size());
                for (TileStack stack : tiles.palette()) {
                    byPalette.add(resolve(stack, types, layer, level));
                }
                result.add(new LayerLooks(style.depthOf(layer), tileSlot(index), tiles, byPalette));
            }
        }
        return result;
    }

    static List<Layer> inDrawingOrder(Level level, MeshStyle style) {
        return level.layers().stream()
                .sorted(Comparator.comparing(style::depthOf))
                .toList();
    }

    /** A layer's objects are drawn after its tiles, and before the next layer. */
    static int objectSlot(int layerIndex) {
        return tileSlot(layerIndex) + 1;
    }

    List<Look> at(int cell) {
        return byPalette.get(tiles.paletteIndex(cell));
    }

    private static int tileSlot(int layerIndex) {
        return 2 * layerIndex;
    }

    private static List<Look> resolve(TileStack stack, TileTypes types, Layer layer, Level level) {
        List<Look> looks = new ArrayList<>(stack.tiles().size());
        for (Tile tile : stack.tiles()) {
            Look look = Look.inCell(tile, types, layer.style(), level.grid().cell());
            if (look != null) {
                looks.add(look);
            }
        }
        return looks;
    }
}
