package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongConsumer;

/** One region of a wall, together with the anchor that places it on the level. */
record PlacedRegion(int wallId, Point anchor, WallRegion region) {
    /**
     * The margin within which a region can affect a cell. Rounding moves an edge by less than this, and a cell's
     * outline depends on the walls that are right against it.
     */
    private static final int MARGIN_SUBUNITS = 2;

    /** Visits the key of every cell that the region affects, and perhaps of a few more. */
    void forEachCell(WallGrid grid, LongConsumer visitor) {
        LongSummaryStatistics xs = region.shell().stream().mapToLong(Point::x).summaryStatistics();
        int lastColumn = grid.cellOf(anchor.x() + xs.getMax() + MARGIN_SUBUNITS);
        for (int x = grid.cellOf(anchor.x() + xs.getMin() - MARGIN_SUBUNITS); x <= lastColumn; x++) {
            long left = grid.startOf(x) - anchor.x();
            LongSummaryStatistics ys = Axis.X
                    .clip(region.shell(), left - MARGIN_SUBUNITS, left + grid.sideSubunits() + MARGIN_SUBUNITS)
                    .stream()
                    .mapToLong(Point::y)
                    .summaryStatistics();
            int lastRow = grid.cellOf(anchor.y() + ys.getMax() + MARGIN_SUBUNITS);
            for (int y = grid.cellOf(anchor.y() + ys.getMin() - MARGIN_SUBUNITS); y <= lastRow; y++) {
                visitor.accept(WallGrid.key(x, y));
            }
        }
    }

    /** Whether it may affect a box. */
    boolean isNear(long left, long top, long right, long bottom) {
        boolean leftwards = false;
        boolean upwards = false;
        boolean rightwards = false;
        boolean downwards = false;
        for (Point point : region.shell()) {
            long x = anchor.x() + point.x();
            long y = anchor.y() + point.y();
            leftwards |= x <= right + MARGIN_SUBUNITS;
            upwards |= y <= bottom + MARGIN_SUBUNITS;
            rightwards |= x >= left - MARGIN_SUBUNITS;
            downwards |= y >= top - MARGIN_SUBUNITS;
        }
        return leftwards && upwards && rightwards && downwards;
    }

    /** The edges of the part of the region that lies in one cell, relative to that cell's top-left corner. */
    List<DirectedEdge> edgesIn(WallGrid grid, int x, int y) {
        long left = grid.startOf(x) - anchor.x();
        long top = grid.startOf(y) - anchor.y();
        List<DirectedEdge> edges = new ArrayList<>();
        for (List<Point> ring : region.rings()) {
            List<Point> clipped =
                    Axis.Y.clip(Axis.X.clip(ring, left, left + grid.sideSubunits()), top, top + grid.sideSubunits());
            clipped.replaceAll(point -> new Point(point.x() - left, point.y() - top));
            edges.addAll(DirectedEdge.around(clipped, region.kind()));
        }
        return edges;
    }
}
