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
record ResolvedLayer(ShownLayer layer, ChunkLayer tiles, List<List<ResolvedTile>> byPalette) {
    /** The fill and the layers of a chunk that a style shows, in the order of drawing. */
    static List<ResolvedLayer> of(ChunkPos pos, Chunk chunk, Level level, TileTypes types, MeshStyle style) {
        List<ResolvedLayer> result = new ArrayList<>();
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

    List<ResolvedTile> at(int cell) {
        return byPalette.get(tiles.paletteIndex(cell));
    }

    int slot() {
        return layer.slot();
    }

    private static ResolvedLayer resolve(ShownLayer layer, ChunkLayer tiles, TileTypes types, Grid grid) {
        List<List<ResolvedTile>> byPalette = new ArrayList<>(tiles.palette().size());
        for (TileStack stack : tiles.palette()) {
            List<ResolvedTile> resolved = new ArrayList<>(stack.tiles().size());
            for (Tile tile : stack.tiles()) {
                ResolvedTile drawn = ResolvedTile.inCell(tile, types, layer.style(), grid);
                if (drawn != null) {
                    resolved.add(drawn);
                }
            }
            byPalette.add(resolved);
        }
        return new ResolvedLayer(layer, tiles, byPalette);
    }
}
