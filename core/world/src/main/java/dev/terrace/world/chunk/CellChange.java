package dev.terrace.world.chunk;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;

/**
 * New content for one cell of one layer of a chunk.
 *
 * @param cell the row-by-row index in the chunk
 */
public record CellChange(int layerId, int cell, TileStack stack) {
    public CellChange {
        WorldLimits.checkRange("a layer's id", layerId, 0, Integer.MAX_VALUE);
        WorldLimits.checkRange("a cell's index", cell, 0, ChunkPos.CELLS - 1);
    }
}
