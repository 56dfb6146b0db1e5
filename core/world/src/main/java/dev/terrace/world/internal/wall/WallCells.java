package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectFunction;
import java.util.ArrayList;
import java.util.List;

/** The walls of one level, as far as they are known. Coordinates are in subunits, and the answers are exact. */
public interface WallCells {
    WallGrid grid();

    /** The polygons of the wall cell at x, y. Most cells have none. */
    List<WallPolygon> polygons(int x, int y);

    /**
     * At least those polygons of that cell which are {@link WallPolygon#isNear near} a box, in the same order. The box is
     * measured from the cell's top-left corner.
     */
    default List<WallPolygon> polygonsNear(int x, int y, long left, long top, long right, long bottom) {
        return polygons(x, y);
    }

    /** A live view of a map of wall cells by {@link WallCell#key}, such as those that a client holds. */
    static WallCells of(WallGrid grid, Long2ObjectFunction<WallCell> cells) {
        return new WallCells() {
            @Override
            public WallGrid grid() {
                return grid;
            }

            @Override
            public List<WallPolygon> polygons(int x, int y) {
                WallCell cell = cells.get(WallGrid.key(x, y));
                return cell == null ? List.of() : cell.polygons();
            }
        };
    }

    /** The vertices of walls that lie in a box, borders included. */
    default List<Point> verticesIn(Point min, Point max) {
        WallGrid grid = grid();
        List<Point> vertices = new ArrayList<>();
        for (int row = grid.cellOf(min.y()); row <= grid.cellOf(max.y()); row++) {
            for (int column = grid.cellOf(min.x()); column <= grid.cellOf(max.x()); column++) {
                long left = grid.startOf(column);
                long top = grid.startOf(row);
                for (WallPolygon polygon :
                        polygonsNear(column, row, min.x() - left, min.y() - top, max.x() - left, max.y() - top)) {
                    for (int i = 0; i < polygon.size(); i++) {
                        long x = left + polygon.x(i);
                        long y = top + polygon.y(i);
                        if (x >= min.x() && x <= max.x() && y >= min.y() && y <= max.y()) {
                            vertices.add(new Point(x, y));
                        }
                    }
                }
            }
        }
        return vertices;
    }

    /** Whether a point lies in a wall or on its edge. */
    default boolean covers(long x, long y) {
        return meets(x, y, x, y, false);
    }

    /**
     * Whether a line segment touches a wall. With {@code opaqueOnly}, only walls that block sight count. The segment
     * may be at most 65,536 units long.
     */
    default boolean meets(long fromX, long fromY, long toX, long toY, boolean opaqueOnly) {
        WallGrid grid = grid();
        long minX = Math.min(fromX, toX);
        long maxX = Math.max(fromX, toX);
        long minY = Math.min(fromY, toY);
        long maxY = Math.max(fromY, toY);
        // The ranges are widened by one subunit, because a point on a border belongs to the cells on both sides, and
        // because the divisions below round.
        for (int row = grid.cellOf(minY - 1); row <= grid.cellOf(maxY); row++) {
            long top = grid.startOf(row);
            long a = minY == maxY ? fromX : fromX + (toX - fromX) * (Math.max(minY, top) - fromY) / (toY - fromY);
            long b = minY == maxY
                    ? toX
                    : fromX + (toX - fromX) * (Math.min(maxY, grid.startOf(row + 1)) - fromY) / (toY - fromY);
            for (int column = grid.cellOf(Math.min(a, b) - 1); column <= grid.cellOf(Math.max(a, b) + 1); column++) {
                long left = grid.startOf(column);
                List<WallPolygon> polygons =
                        polygonsNear(column, row, minX - left, minY - top, maxX - left, maxY - top);
                for (int i = 0; i < polygons.size(); i++) {
                    WallPolygon polygon = polygons.get(i);
                    if ((!opaqueOnly || polygon.kind().isOpaque())
                            && polygon.meets(fromX - left, fromY - top, toX - left, toY - top)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
