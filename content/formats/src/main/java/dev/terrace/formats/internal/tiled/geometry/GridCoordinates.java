package dev.terrace.formats.internal.tiled.geometry;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Converts between the three coordinate systems of a grid: the pixels of its picture, subunits, and the pixels of
 * Tiled's objects, whose axes follow the grid's on isometric and oblique maps.
 */
public final class GridCoordinates {
    private static final double MAX_SUBUNITS = (double) WorldLimits.MAX_COORDINATE_CELLS * Point.SUBUNITS_PER_CELL;

    private final Grid grid;
    private final GridGeometry lattice;

    public GridCoordinates(Grid grid) {
        this.grid = grid;
        this.lattice = GridGeometry.of(grid);
    }

    /** Rounds a position to whole subunits, and refuses one that is outside the world. */
    public static Point rounded(Point2D subunits) {
        if (!(Math.max(Math.abs(subunits.getX()), Math.abs(subunits.getY())) <= MAX_SUBUNITS)) {
            throw new TerraceException(
                    "an object reaches past the limit of " + WorldLimits.MAX_COORDINATE_CELLS + " cells");
        }
        return new Point(Math.round(subunits.getX()), Math.round(subunits.getY()));
    }

    public static Point2D exact(Point point) {
        return new Point2D.Double((double) point.x(), (double) point.y());
    }

    /** The inverse of a transform that is known to have one. */
    public static AffineTransform inverse(AffineTransform transform) {
        try {
            return transform.createInverse();
        } catch (NoninvertibleTransformException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The transform that applies the steps in order. */
    public static AffineTransform chain(AffineTransform... steps) {
        AffineTransform all = new AffineTransform();
        for (AffineTransform step : steps) {
            all.preConcatenate(step);
        }
        return all;
    }

    public Grid grid() {
        return grid;
    }

    public GridGeometry lattice() {
        return lattice;
    }

    public boolean isIsometric() {
        return grid.layout() instanceof Layout.Isometric;
    }

    /** Where pixel 0 lies in Tiled's picture of a map with this many rows. */
    public int screenXPx(int heightCells) {
        return isIsometric()
                ? (int) Math.min(
                        Integer.MAX_VALUE, (long) heightCells * grid.cell().widthPx() / 2)
                : 0;
    }

    public Point pointAt(double xPx, double yPx) {
        return rounded(new Point2D.Double(
                lattice.cellX(xPx, yPx) * Point.SUBUNITS_PER_CELL, lattice.cellY(xPx, yPx) * Point.SUBUNITS_PER_CELL));
    }

    public Point2D pixelAt(Point point) {
        double x = (double) point.x() / Point.SUBUNITS_PER_CELL;
        double y = (double) point.y() / Point.SUBUNITS_PER_CELL;
        return new Point2D.Double(lattice.xPx(x, y), lattice.yPx(x, y));
    }

    /**
     * The transform for distances rather than positions. It ignores the zigzag of staggered and hexagonal grids, which
     * would bend straight lines.
     */
    public AffineTransform subunitsToPixels() {
        double twoCells = 2.0 * Point.SUBUNITS_PER_CELL;
        return new AffineTransform(
                (lattice.xPx(2, 0) - lattice.xPx(0, 0)) / twoCells,
                (lattice.yPx(2, 0) - lattice.yPx(0, 0)) / twoCells,
                (lattice.xPx(0, 2) - lattice.xPx(0, 0)) / twoCells,
                (lattice.yPx(0, 2) - lattice.yPx(0, 0)) / twoCells,
                0,
                0);
    }

    /** The transform for the box of an object's tile, which stands upright on any grid. */
    public AffineTransform boxToPixels() {
        return AffineTransform.getScaleInstance(
                (double) grid.cell().widthPx() / Point.SUBUNITS_PER_CELL,
                (double) grid.cell().heightPx() / Point.SUBUNITS_PER_CELL);
    }

    public Rectangle2D inPixels(Shape.Box tileBox) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(
                boxToPixels().transform(exact(tileBox.min()), null),
                boxToPixels().transform(exact(tileBox.max()), null));
        return box;
    }

    public AffineTransform objectToPixels() {
        double width = grid.cell().widthPx();
        double height = grid.cell().heightPx();
        if (grid.layout() instanceof Layout.Oblique skew) {
            return new AffineTransform(1, skew.skewYPx() / width, skew.skewXPx() / height, 1, 0, 0);
        }
        return isIsometric()
                ? new AffineTransform(width / height / 2, 0.5, -width / height / 2, 0.5, 0, 0)
                : new AffineTransform();
    }

    /** Whether a rotation has the same angle in pixels as in subunits. */
    public boolean keepsAngles() {
        return grid.layout() instanceof Layout.Orthogonal
                && grid.cell().widthPx() == grid.cell().heightPx();
    }
}
