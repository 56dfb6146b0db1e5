package dev.terrace.server.internal.disclosure;

import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.space.Point;

/** The place of one of the {@link WallPatches} of a wall cell. */
record WallPatch(Point cellOrigin, int column, int row) {
    /** A test of a tile's place on a level. */
    @FunctionalInterface
    interface TilePredicate {
        boolean test(int x, int y);
    }

    /** Identifies it within its wall cell. */
    long key() {
        return WallGrid.key(column, row);
    }

    boolean passes(WallPatches.SquarePredicate squares) {
        WallGrid grid = WallPatches.GRID;
        return squares.test(
                cellOrigin.x() + grid.startOf(column), cellOrigin.y() + grid.startOf(row), grid.sideSubunits());
    }

    /** Whether every tile under it passes a test. There are several only if tiles do not divide the wall cell evenly. */
    boolean liesIn(TilePredicate tiles) {
        WallGrid grid = WallPatches.GRID;
        long left = cellOrigin.x() + grid.startOf(column);
        long top = cellOrigin.y() + grid.startOf(row);
        for (int y = grid.cellOf(top); y <= grid.cellOf(top + grid.sideSubunits() - 1); y++) {
            for (int x = grid.cellOf(left); x <= grid.cellOf(left + grid.sideSubunits() - 1); x++) {
                if (!tiles.test(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }
}
