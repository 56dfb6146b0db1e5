package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.cells.CellGrid;
import dev.terrace.world.internal.CellFlags;

/** Where one traveller may go on one level. */
public interface Ground {
    boolean canEnter(int x, int y);

    /** Whether a diagonal step may pass this cell's corner. */
    boolean canPass(int x, int y);

    /** The ground for one cell's worth of walker, whose {@code terrains} are {@link CellFlags}, or of flyer. */
    static Ground of(CellGrid cells, int z, int terrains, boolean flying) {
        return new Ground() {
            @Override
            public boolean canEnter(int x, int y) {
                return flying ? canPass(x, y) : CellFlags.isWalkable(cells.flags(x, y, z), terrains);
            }

            @Override
            public boolean canPass(int x, int y) {
                return CellFlags.isPassable(cells.flags(x, y, z));
            }
        };
    }

    /** Picks out some cells of a level. */
    @FunctionalInterface
    interface Spots {
        boolean contains(int x, int y);
    }

    /** This ground without cells that are not solid but are to be kept off, such as portals or other actors. */
    default Ground avoiding(Spots spots) {
        Ground base = this;
        return new Ground() {
            @Override
            public boolean canEnter(int x, int y) {
                return base.canEnter(x, y) && !spots.contains(x, y);
            }

            @Override
            public boolean canPass(int x, int y) {
                return base.canPass(x, y);
            }
        };
    }
}
