package dev.terrace.sim.internal.cells;

import dev.terrace.world.internal.CellFlags;

/** Gives the flags of a map's cells, as far as they are known. */
@FunctionalInterface
public interface CellFlagSource {
    /** The flags of a cell that is not known: nothing enters it, and neither sight nor light passes it. */
    int UNKNOWN = CellFlags.SOLID | CellFlags.OPAQUE | CellFlags.SEAL;

    /** The {@link CellFlags} of any cell, closed doors included, or {@link #UNKNOWN}. */
    int flags(int x, int y, int z);
}
