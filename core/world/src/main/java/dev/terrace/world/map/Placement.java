package dev.terrace.world.map;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Where an object is.
 *
 * @param layerId the layer that it is drawn in
 * @param rotationDegrees clockwise about the anchor
 */
public record Placement(int z, int layerId, Point anchor, Shape shape, double rotationDegrees) {
    public Placement {
        if (!Double.isFinite(rotationDegrees)) {
            throw new TerraceException("an object's rotation is not a finite number");
        }
    }

    public static Placement ofCell(CellPos cell, int layerId) {
        Shape square = new Shape.Box(Point.ZERO, Point.cornerOf(1, 1));
        return new Placement(cell.z(), layerId, Point.cornerOf(cell.x(), cell.y()), square, 0);
    }

    /**
     * The cells that the bounding box of its rotated shape covers. They are limited to the coordinate range, and there
     * is always at least one.
     */
    public CellBox cells() {
        double sin = StrictMath.sin(StrictMath.toRadians(rotationDegrees));
        double cos = StrictMath.cos(StrictMath.toRadians(rotationDegrees));
        // Doubles are used because they are exact within the coordinate range, and do not overflow beyond it.
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (Point corner : corners()) {
            xs.accept((double) anchor.x() + (double) Math.round((double) corner.x() * cos - (double) corner.y() * sin));
            ys.accept((double) anchor.y() + (double) Math.round((double) corner.x() * sin + (double) corner.y() * cos));
        }
        return new CellBox(
                nearestCell(xs.getMin()),
                nearestCell(ys.getMin()),
                nearestCell(Math.max(xs.getMin(), xs.getMax() - 1)),
                nearestCell(Math.max(ys.getMin(), ys.getMax() - 1)));
    }

    /** The one in the middle of its {@link #cells}, or the nearest above and to the left of that. */
    public CellPos middleCell() {
        CellBox cells = cells();
        return new CellPos((cells.minX() + cells.maxX()) >> 1, (cells.minY() + cells.maxY()) >> 1, z);
    }

    private static int nearestCell(double subunits) {
        double cell = Math.floor(subunits / Point.SUBUNITS_PER_CELL);
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(cell, WorldLimits.MAX_COORDINATE_CELLS));
    }

    private List<Point> corners() {
        if (shape instanceof Shape.Box box) {
            return cornersOf(box.min(), box.max());
        }
        if (shape instanceof Shape.Ellipse ellipse) {
            return cornersOf(ellipse.min(), ellipse.max());
        }
        return shape instanceof Shape.Outline outline && !outline.points().isEmpty()
                ? outline.points()
                : List.of(Point.ZERO);
    }

    private static List<Point> cornersOf(Point min, Point max) {
        return List.of(min, new Point(max.x(), min.y()), max, new Point(min.x(), max.y()));
    }
}
