package dev.terrace.world.internal.grid;

import dev.terrace.world.map.Layout;
import dev.terrace.world.map.PixelSize;

/**
 * The geometry of hexagonal and staggered layouts, in which every second line of cells is shifted by half a cell. A
 * line is a row if the axis is y, and otherwise a column. The shift changes evenly between the middles of two lines, so
 * that a moving actor does not jump.
 */
final class StaggeredGeometry implements GridGeometry {
    private final boolean inRows;
    private final boolean shiftsEven;

    /** A cell's size along its line. */
    private final int lengthPx;

    /** A cell's size across its line. */
    private final int breadthPx;

    /** The distance from one line to the next. */
    private final double pitchPx;

    StaggeredGeometry(PixelSize cell, Layout.Axis axis, boolean shiftsEven, int sidePx) {
        this.inRows = axis == Layout.Axis.Y;
        this.shiftsEven = shiftsEven;
        // Tiled rounds both sizes down to even numbers, so that half a cell is a whole number of pixels.
        this.lengthPx = (inRows ? cell.widthPx() : cell.heightPx()) & ~1;
        this.breadthPx = (inRows ? cell.heightPx() : cell.widthPx()) & ~1;
        // For an odd side length, Tiled rounds the distance between rows down. It does not round the distance between
        // columns, which can therefore end in half a pixel.
        this.pitchPx = inRows ? Math.floorDiv(breadthPx + sidePx, 2) : (breadthPx + sidePx) / 2.0;
    }

    @Override
    public double xPx(double cellX, double cellY) {
        return inRows ? alongPx(cellX, cellY) : acrossPx(cellX);
    }

    @Override
    public double yPx(double cellX, double cellY) {
        return inRows ? acrossPx(cellY) : alongPx(cellY, cellX);
    }

    @Override
    public double cellX(double xPx, double yPx) {
        return inRows ? along(xPx, line(yPx)) : line(xPx);
    }

    @Override
    public double cellY(double xPx, double yPx) {
        return inRows ? line(yPx) : along(yPx, line(xPx));
    }

    @Override
    public long columnAt(double xPx, double yPx) {
        return inRows ? (long) Math.floor(along(xPx, lineAt(xPx, yPx) + 0.5)) : lineAt(yPx, xPx);
    }

    @Override
    public long rowAt(double xPx, double yPx) {
        return inRows ? lineAt(xPx, yPx) : (long) Math.floor(along(yPx, lineAt(yPx, xPx) + 0.5));
    }

    @Override
    public double pictureLeftPx(int x, int y) {
        double leftPx = xPx(x + 0.5, y + 0.5) - (inRows ? lengthPx : breadthPx) / 2.0;
        return shiftsEven ? Math.ceil(leftPx) : Math.floor(leftPx);
    }

    @Override
    public double pictureBottomPx(int x, int y) {
        return yPx(x + 0.5, y + 0.5) + (inRows ? breadthPx : lengthPx) / 2.0;
    }

    @Override
    public double depth(double cellX, double cellY) {
        return inRows ? cellY : cellY + shift(cellX);
    }

    private double alongPx(double along, double line) {
        return (along + shift(line)) * lengthPx;
    }

    private double acrossPx(double line) {
        return (line - 0.5) * pitchPx + breadthPx / 2.0;
    }

    private double along(double alongPx, double line) {
        return alongPx / lengthPx - shift(line);
    }

    private double line(double acrossPx) {
        return (acrossPx - breadthPx / 2.0) / pitchPx + 0.5;
    }

    /**
     * The sideways shift in cells, which is a half in the middle of a shifted line, and 0 in the middle of the others.
     */
    private double shift(double line) {
        double pairs = (line - (shiftsEven ? 1.5 : 0.5)) / 2;
        return Math.abs(pairs - Math.rint(pairs));
    }

    /** The line whose cell contains a pixel. The tips of a line's cells reach in between those of the line before. */
    private long lineAt(double alongPx, double acrossPx) {
        long line = (long) Math.floor(acrossPx / pitchPx);
        double along = along(alongPx, line + 0.5);
        double offTip = Math.abs(2 * (along - Math.floor(along)) - 1);
        return acrossPx - (double) line * pitchPx < offTip * (breadthPx - pitchPx) ? line - 1 : line;
    }
}
