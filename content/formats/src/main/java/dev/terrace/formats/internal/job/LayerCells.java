package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.world.tile.TileStack;
import java.util.function.IntFunction;

/**
 * The cells of one layer, as they were read.
 *
 * @param meaning the tiles for a number in the grid other than 0; it is asked once for each
 */
public record LayerCells(int layerId, SourceGrid grid, IntFunction<TileStack> meaning) {}
