package dev.terrace.world.internal.grid;

import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;

/**
 * Converts between places on a level, in cells, and the pixels of its source's picture. The mapping is continuous and
 * one to one, and takes the middle of a cell to the middle of its shape. A shift by an even number of cells is a shift
 * by whole pixels, so places may be measured from the corner of any chunk. It is immutable.
 */
public sealed interface GridGeometry permits ParallelogramGeometry, StaggeredGeometry {
    static GridGeometry of(Grid grid) {
        int width = grid.cell().widthPx();
        int height = grid.cell().heightPx();
        if (grid.layout() instanceof Layout.Isometric) {
            return new ParallelogramGeometry(width / 2.0, height / 2.0, -width / 2.0, height / 2.0, true);
        }
        if (grid.layout() instanceof Layout.Oblique skew) {
            return new ParallelogramGeometry(width, skew.skewYPx(), skew.skewXPx(), height, false);
        }
        if (grid.layout() instanceof Layout.Staggered zigzag) {
            return new StaggeredGeometry(grid.cell(), zigzag.axis(), zigzag.shiftsEven(), 0);
        }
        if (grid.layout() instanceof Layout.Hexagonal zigzag) {
            return new StaggeredGeometry(grid.cell(), zigzag.axis(), zigzag.shiftsEven(), zigzag.sidePx());
        }
        return new ParallelogramGeometry(width, 0, 0, height, false);
    }

    /** Whether a straight line of cells is straight in pixels. */
    default boolean isLinear() {
        return this instanceof ParallelogramGeometry;
    }

    double xPx(double cellX, double cellY);

    double yPx(double cellX, double cellY);

    double cellX(double xPx, double yPx);

    double cellY(double xPx, double yPx);

    /**
     * The x of the cell whose shape contains a pixel. In a staggered layout that is not always the floor of
     * {@link #cellX}.
     */
    long columnAt(double xPx, double yPx);

    long rowAt(double xPx, double yPx);

    /** The x of the corner that the bottom left of a cell's picture is aligned to. */
    double pictureLeftPx(int x, int y);

    double pictureBottomPx(int x, int y);

    /** How near the viewer a place is, in cells. Nearer things are drawn later. */
    double depth(double cellX, double cellY);
}
