package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/**
 * The cells of one layer, as they were read.
 *
 * @param meaning the tiles for a number in the grid other than 0; it is asked once for each
 */
public record LayerCells(int layerId, SourceGrid grid, IntFunction<TileStack> meaning) {
    /** Visits each tile, with its cell on level 0. The visitor may use other grids of the same store. */
    public void forEachTile(BiConsumer<CellPos, Tile> visitor) {
        Int2ObjectOpenHashMap<TileStack> stacks = new Int2ObjectOpenHashMap<>(Map.of(0, TileStack.EMPTY));
        for (ChunkPos pos : grid.chunkPositions(0)) {
            int[] values = Objects.requireNonNull(grid.chunk(pos.key())).clone();
            for (int index = 0; index < ChunkPos.CELLS; index++) {
                for (Tile tile : stacks.computeIfAbsent(values[index], meaning).tiles()) {
                    visitor.accept(pos.cell(index), tile);
                }
            }
        }
    }
}
