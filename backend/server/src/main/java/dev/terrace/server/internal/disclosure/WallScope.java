package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallPatches;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Which wall cells of a level a player may be sent. Equal scopes hold the same cells. */
sealed interface WallScope {
    /** The scope circle of fog, before it is widened for large wall cells. */
    int RADIUS_UNITS = Protocol.SCOPE_RADIUS_UNITS;

    boolean contains(WallGrid grid, long key);

    /** Gives the keys in {@code sparse} that it contains, and perhaps a few more, without walking an unbounded level. */
    void forEachOf(WallGrid grid, LongSet sparse, LongConsumer action);

    /** Some patches of one wall cell. Both ends are included. */
    record PatchRange(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        boolean contains(int column, int row) {
            return column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow;
        }
    }

    /** All of a bounded, open level. */
    record Everything() implements WallScope {
        @Override
        public boolean contains(WallGrid grid, long key) {
            return true;
        }

        @Override
        public void forEachOf(WallGrid grid, LongSet sparse, LongConsumer action) {
            sparse.forEach(action);
        }
    }

    /** The view distance, on a level that has no bounds. Both corners are inside. */
    record Square(Point min, Point max) implements WallScope {
        static Square around(Point centre, long reachSubunits) {
            return new Square(
                    centre.plus(new Point(-reachSubunits, -reachSubunits)),
                    centre.plus(new Point(reachSubunits, reachSubunits)));
        }

        /** From a point to the corner that is farthest from it, in subunits. */
        double farthestFrom(Point from) {
            double dx = (double) Math.max(from.x() - min.x(), max.x() - from.x());
            double dy = (double) Math.max(from.y() - min.y(), max.y() - from.y());
            return Math.sqrt(dx * dx + dy * dy);
        }

        /** Gives the patches of one wall cell that meet this square, row by row. */
        void forEachPatch(WallGrid grid, long key, Consumer<WallPatch> action) {
            Point origin = new Point(grid.startOf(WallGrid.xOf(key)), grid.startOf(WallGrid.yOf(key)));
            PatchRange range = patchesOf(grid, origin);
            for (int row = range.firstRow(); row <= range.lastRow(); row++) {
                for (int column = range.firstColumn(); column <= range.lastColumn(); column++) {
                    action.accept(new WallPatch(origin, column, row));
                }
            }
        }

        /** The patches that meet this square, of the wall cell with this top-left corner. */
        PatchRange patchesOf(WallGrid grid, Point origin) {
            WallGrid patches = WallPatches.GRID;
            int last = WallPatches.perSide(grid) - 1;
            return new PatchRange(
                    Math.max(0, patches.cellOf(min.x() - origin.x())),
                    Math.max(0, patches.cellOf(min.y() - origin.y())),
                    Math.min(last, patches.cellOf(max.x() - origin.x())),
                    Math.min(last, patches.cellOf(max.y() - origin.y())));
        }

        static Square of(ChunkScope scope) {
            long chunk = (long) ChunkPos.SIDE_CELLS * Point.SUBUNITS_PER_CELL;
            int radius = scope.radiusChunks();
            return new Square(
                    new Point((scope.chunkX() - radius) * chunk, (scope.chunkY() - radius) * chunk),
                    new Point((scope.chunkX() + radius + 1) * chunk - 1, (scope.chunkY() + radius + 1) * chunk - 1));
        }

        @Override
        public boolean contains(WallGrid grid, long key) {
            int x = WallGrid.xOf(key);
            int y = WallGrid.yOf(key);
            return x >= grid.cellOf(min.x())
                    && x <= grid.cellOf(max.x())
                    && y >= grid.cellOf(min.y())
                    && y <= grid.cellOf(max.y());
        }

        @Override
        public void forEachOf(WallGrid grid, LongSet sparse, LongConsumer action) {
            for (int y = grid.cellOf(min.y()); y <= grid.cellOf(max.y()); y++) {
                for (int x = grid.cellOf(min.x()); x <= grid.cellOf(max.x()); x++) {
                    if (sparse.contains(WallGrid.key(x, y))) {
                        action.accept(WallGrid.key(x, y));
                    }
                }
            }
        }
    }

    /** Under fog: the cells whose box meets the circle of the player, or of one who shares its scope. */
    record Circles(List<Point> centres) implements WallScope {
        @Override
        public boolean contains(WallGrid grid, long key) {
            for (Point centre : centres) {
                if (distanceTo(grid, key, centre) <= (double) radiusOf(grid)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void forEachOf(WallGrid grid, LongSet sparse, LongConsumer action) {
            for (Point centre : centres) {
                Square.around(centre, radiusOf(grid) + 1).forEachOf(grid, sparse, action);
            }
        }

        private static long radiusOf(WallGrid grid) {
            return Math.max((long) RADIUS_UNITS * Point.SUBUNITS_PER_UNIT, 3L * grid.sideSubunits() / 2);
        }
    }

    /** From a point to the nearest point of a cell's box, in subunits. */
    static double distanceTo(WallGrid grid, long key, Point from) {
        double dx = (double) gap(grid, WallGrid.xOf(key), from.x());
        double dy = (double) gap(grid, WallGrid.yOf(key), from.y());
        return Math.sqrt(dx * dx + dy * dy);
    }

    private static long gap(WallGrid grid, int cell, long from) {
        return Math.max(0, Math.max(grid.startOf(cell) - from, from - grid.startOf(cell) - grid.sideSubunits()));
    }
}
