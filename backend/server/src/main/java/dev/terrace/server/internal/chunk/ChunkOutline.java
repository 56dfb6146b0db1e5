package dev.terrace.server.internal.chunk;

import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.ChunkTraits;

/**
 * What decides where a chunk can be seen, and where it can be seen through from above.
 *
 * @param inside the cells that belong to its level
 * @param closedBoundaries the cells whose tiles close the boundary under them
 */
public record ChunkOutline(CellMask inside, CellMask closedBoundaries) {
    static ChunkOutline of(ChunkTraits traits) {
        return new ChunkOutline(
                CellMask.ofCells(cell -> (traits.flags(cell) & CellFlags.INSIDE) != 0),
                CellMask.ofCells(cell -> CellFlags.closesBoundary(traits.flags(cell))));
    }
}
