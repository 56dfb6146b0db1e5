package dev.terrace.world.internal.grid;

/**
 * The geometry of orthogonal, isometric and oblique layouts, whose cells are all the same parallelogram.
 *
 * @param acrossXPx with {@code acrossYPx}, the offset in pixels of one step in x
 * @param downXPx with {@code downYPx}, the offset in pixels of one step in y
 * @param diamonds whether both axes run towards the viewer, as they do in an isometric layout
 */
record ParallelogramGeometry(double acrossXPx, double acrossYPx, double downXPx, double downYPx, boolean diamonds)
        implements GridGeometry {
    @Override
    public double xPx(double cellX, double cellY) {
        return cellX * acrossXPx + cellY * downXPx;
    }

    @Override
    public double yPx(double cellX, double cellY) {
        return cellX * acrossYPx + cellY * downYPx;
    }

    @Override
    public double cellX(double xPx, double yPx) {
        return (xPx * downYPx - yPx * downXPx) / area();
    }

    @Override
    public double cellY(double xPx, double yPx) {
        return (yPx * acrossXPx - xPx * acrossYPx) / area();
    }

    @Override
    public long columnAt(double xPx, double yPx) {
        return (long) Math.floor(cellX(xPx, yPx));
    }

    @Override
    public long rowAt(double xPx, double yPx) {
        return (long) Math.floor(cellY(xPx, yPx));
    }

    @Override
    public double pictureLeftPx(int x, int y) {
        return Math.ceil(xPx(x, y + 1));
    }

    @Override
    public double pictureBottomPx(int x, int y) {
        return Math.ceil(yPx(diamonds ? x + 1 : x, y + 1));
    }

    @Override
    public double depth(double cellX, double cellY) {
        return diamonds ? cellX + cellY : cellY;
    }

    private double area() {
        return acrossXPx * downYPx - acrossYPx * downXPx;
    }
}
