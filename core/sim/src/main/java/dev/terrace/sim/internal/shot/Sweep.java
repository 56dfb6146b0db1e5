package dev.terrace.sim.internal.shot;

import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a point that moves along a line segment first touches something. Each answer is the share of the way, from
 * 0 to 1, or {@link #CLEAR}. Nothing is sampled, so no obstacle is too thin to be found. The client uses this too.
 */
public record Sweep(Point from, Point to) {
    /** The answer if nothing is touched. It is more than any share. */
    public static final double CLEAR = Double.POSITIVE_INFINITY;

    private static final long CELL = Point.SUBUNITS_PER_CELL;

    /** The first cell that a sweep cannot enter, and the share of the way at which it gets there. */
    public record BlockedCell(int x, int y, double share) {}

    /**
     * Walks the cells on the way, and returns the first solid one or null. A line that goes exactly through a corner
     * passes one solid cell beside it, but not between two.
     */
    public @Nullable BlockedCell firstSolid(Obstacles.Cells solid) {
        long width = Math.abs(to.x() - from.x());
        long height = Math.abs(to.y() - from.y());
        int stepX = Long.signum(to.x() - from.x());
        int stepY = Long.signum(to.y() - from.y());
        int x = cellOf(from.x());
        int y = cellOf(from.y());
        double share = 0;
        while (!solid.contains(x, y)) {
            boolean columnsLeft = x != cellOf(to.x());
            boolean rowsLeft = y != cellOf(to.y());
            if (!columnsLeft && !rowsLeft) {
                return null;
            }
            long toColumn = toBorder(from.x(), x, stepX);
            long toRow = toBorder(from.y(), y, stepY);
            // The two shares are compared as products of integers, so that a corner is recognised exactly.
            int order = columnsLeft && rowsLeft ? Long.compare(toColumn * height, toRow * width) : rowsLeft ? 1 : -1;
            share = order <= 0 ? (double) toColumn / width : (double) toRow / height;
            if (order == 0 && solid.contains(x + stepX, y) && solid.contains(x, y + stepY)) {
                return new BlockedCell(x + stepX, y, share);
            }
            x += order <= 0 ? stepX : 0;
            y += order >= 0 ? stepY : 0;
        }
        return new BlockedCell(x, y, share);
    }

    /** Where it first touches a wall of any kind. */
    public double firstWall(WallCells walls) {
        if (!walls.meets(from.x(), from.y(), to.x(), to.y(), false)) {
            return CLEAR;
        }
        WallGrid grid = walls.grid();
        double first = CLEAR;
        for (int row = grid.cellOf(Math.min(from.y(), to.y()) - 1);
                row <= grid.cellOf(Math.max(from.y(), to.y()));
                row++) {
            long a = xAt(grid.startOf(row), from.x());
            long b = xAt(grid.startOf(row + 1), to.x());
            for (int column = grid.cellOf(Math.min(a, b) - 1); column <= grid.cellOf(Math.max(a, b) + 1); column++) {
                long left = grid.startOf(column);
                long top = grid.startOf(row);
                for (WallPolygon polygon : walls.polygonsNear(
                        column,
                        row,
                        Math.min(from.x(), to.x()) - 1 - left,
                        Math.min(from.y(), to.y()) - 1 - top,
                        Math.max(from.x(), to.x()) + 1 - left,
                        Math.max(from.y(), to.y()) + 1 - top)) {
                    first = Math.min(first, firstEdge(polygon, left, top));
                }
            }
        }
        return first;
    }

    /** Where it first comes within a distance of a body. */
    public double firstTouch(BodyShape body, double distanceSubunits) {
        double radius = Glide.RADIUS_SUBUNITS + distanceSubunits;
        double left = (double) (body.centre().x() - from.x());
        double top = (double) (body.centre().y() - from.y());
        if (body.sizeCells() == 1) {
            return circle(left, top, radius);
        }
        // A large body is a square with round corners: four circles, and two boxes that cross.
        double right = left + (double) ((body.sizeCells() - 1) * CELL);
        double bottom = top + (double) ((body.sizeCells() - 1) * CELL);
        double corners = Math.min(
                Math.min(circle(left, top, radius), circle(right, top, radius)),
                Math.min(circle(left, bottom, radius), circle(right, bottom, radius)));
        double sides = Math.min(
                box(left - radius, top, right + radius, bottom), box(left, top - radius, right, bottom + radius));
        return Math.min(corners, sides);
    }

    private double firstEdge(WallPolygon polygon, long left, long top) {
        long x = from.x() - left;
        long y = from.y() - top;
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        if (!polygon.meets(x, y, x + dx, y + dy)) {
            return CLEAR;
        }
        if (polygon.covers(x, y)) {
            return 0;
        }
        double first = 1;
        for (int vertex = 0; vertex < polygon.size(); vertex++) {
            int next = polygon.next(vertex);
            long startX = polygon.x(vertex) - x;
            long startY = polygon.y(vertex) - y;
            long edgeX = (long) polygon.x(next) - polygon.x(vertex);
            long edgeY = (long) polygon.y(next) - polygon.y(vertex);
            // An edge that is parallel to the way is first touched at a vertex, where another edge is touched too.
            double cross = (double) (dx * edgeY - dy * edgeX);
            double alongEdge = (double) (startX * dy - startY * dx) / cross;
            double share = (double) (startX * edgeY - startY * edgeX) / cross;
            if (alongEdge >= 0 && alongEdge <= 1 && share >= 0) {
                first = Math.min(first, share);
            }
        }
        return first;
    }

    /** The circle's centre is given from the start of the way. */
    private double circle(double x, double y, double radius) {
        double outside = x * x + y * y - radius * radius;
        if (outside <= 0) {
            return 0;
        }
        double dx = (double) (to.x() - from.x());
        double dy = (double) (to.y() - from.y());
        double approach = x * dx + y * dy;
        double discriminant = approach * approach - (dx * dx + dy * dy) * outside;
        if (approach <= 0 || discriminant < 0) {
            return CLEAR;
        }
        double share = outside / (approach + Math.sqrt(discriminant));
        return share <= 1 ? share : CLEAR;
    }

    /** The box's sides are given from the start of the way. A division by zero gives the infinity that fits. */
    private double box(double left, double top, double right, double bottom) {
        double dx = (double) (to.x() - from.x());
        double dy = (double) (to.y() - from.y());
        double enter = Math.max(0, Math.max(Math.min(left / dx, right / dx), Math.min(top / dy, bottom / dy)));
        double exit = Math.min(1, Math.min(Math.max(left / dx, right / dx), Math.max(top / dy, bottom / dy)));
        return enter <= exit ? enter : CLEAR;
    }

    /** The x of the way's point that is nearest to a height, or {@code ifLevel} if the way is horizontal. */
    private long xAt(long y, long ifLevel) {
        if (from.y() == to.y()) {
            return ifLevel;
        }
        double share = (double) (y - from.y()) / (double) (to.y() - from.y());
        return from.towards(to, Math.max(0, Math.min(1, share))).x();
    }

    private static long toBorder(long start, int cell, int step) {
        return Math.abs((step > 0 ? cell + 1L : cell) * CELL - start);
    }

    private static int cellOf(long subunits) {
        return (int) Math.floorDiv(subunits, CELL);
    }
}
