package dev.terrace.render.internal.mesh;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileTypes;
import java.util.ArrayList;
import java.util.List;

/** One shown layer of a chunk, with each entry of its palette resolved once. */
record LayerLooks(ShownLayer layer, ChunkLayer tiles, List<List<Look>> byPalette) {
    /** The fill and the layers of a chunk that a style shows, in the order of drawing. */
    static List<LayerLooks> of(ChunkPos pos, Chunk chunk, Level level, TileTypes types, MeshStyle style) {
        List<LayerLooks> result = new ArrayList<>();
        if (level.fill() != null && !style.asAuthored()) {
            TileStack fill = TileStack.of(level.fill());
            ChunkTraits traits = new ChunkTraits(pos, chunk, level, types);
            ChunkLayer tiles =
                    ChunkLayer.of(0, cell -> (traits.flags(cell) & CellFlags.INSIDE) == 0 ? TileStack.EMPTY : fill);
            result.add(resolve(ShownLayer.FILL, tiles, types, level.grid()));
        }
        for (ShownLayer layer : ShownLayer.of(level, style)) {
            ChunkLayer tiles = chunk.layer(layer.layer().id());
            if (tiles != null) {
                result.add(resolve(layer, tiles, types, level.grid()));
            }
        }
        return result;
    }

    List<Look> at(int cell) {
        return byPalette.get(tiles.paletteIndex(cell));
    }

    int slot() {
        return layer.slot();
    }

    private static LayerLooks resolve(ShownLayer layer, ChunkLayer tiles, TileTypes types, Grid grid) {
        List<List<Look>> byPalette = new ArrayList<>(tiles.palette().size());
        for (TileStack stack : tiles.palette()) {
            List<Look> looks = new ArrayList<>(stack.tiles().size());
            for (Tile tile : stack.tiles()) {
                Look look = Look.inCell(tile, types, layer.style(), grid);
                if (look != null) {
                    looks.add(look);
                }
            }
            byPalette.add(looks);
        }
        return new LayerLooks(layer, tiles, byPalette);
    }
}
