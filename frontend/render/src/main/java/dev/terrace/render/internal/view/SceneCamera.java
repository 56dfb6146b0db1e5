package dev.terrace.render.internal.view;

import dev.terrace.world.map.Parallax;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;

/**
 * Decides which part of a map is on the screen. Everything is measured from the corner of a nearby chunk, the
 * <em>origin</em>, and so is as exact a billion cells out as at zero. Screen pixels count from the top left. Use it
 * from one thread.
 */
public final class SceneCamera {
    private static final long SUBUNITS_PER_CHUNK = (long) Point.SUBUNITS_PER_CELL * ChunkPos.SIDE_CELLS;

    private Projection projection;
    private int widthPx;
    private int heightPx;
    private double zoom = 1;
    private int chunkX;
    private int chunkY;
    private int z;
    private double originXPx;
    private double originYPx;
    private boolean pinned;

    public SceneCamera(Projection projection) {
        this.projection = projection;
    }

    /** Sets the projection, the size of the screen and the zoom. Aim the camera afterwards. */
    public void setViewport(Projection projection, int widthPx, int heightPx, double zoom) {
        this.projection = projection;
        this.widthPx = widthPx;
        this.heightPx = heightPx;
        this.zoom = zoom;
    }

    /**
     * Puts a place in the middle of the screen, to the nearest pixel, so that scrolling never makes pictures shimmer.
     *
     * @param level between two whole numbers while it glides from one level to the next
     */
    public void lookAt(long xSubunits, long ySubunits, double level) {
        chunkX = (int) Math.floorDiv(xSubunits, SUBUNITS_PER_CHUNK);
        chunkY = (int) Math.floorDiv(ySubunits, SUBUNITS_PER_CHUNK);
        z = (int) Math.round(level);
        double x = cellsFromOriginX(xSubunits);
        double y = cellsFromOriginY(ySubunits);
        double liftPx = (level - z) * projection.liftPx();
        // The camera ignores the zigzag of a staggered grid, or it would sway at each step.
        double xPx = projection.xPx(0, 0) + projection.moveXPx(x, y);
        double yPx = projection.yPx(0, 0) + projection.moveYPx(x, y);
        originXPx = (widthPx >> 1) - Math.floor(xPx * zoom + 0.5);
        originYPx = (heightPx >> 1) - Math.floor((yPx - liftPx) * zoom + 0.5);
        pinned = false;
    }

    /** Puts the corner of a chunk at a place on the screen, and turns parallax off. */
    public void pin(ChunkPos origin, double screenXPx, double screenYPx) {
        chunkX = origin.x();
        chunkY = origin.y();
        z = origin.z();
        originXPx = screenXPx;
        originYPx = screenYPx;
        pinned = true;
    }

    public Projection projection() {
        return projection;
    }

    public int widthPx() {
        return widthPx;
    }

    public int heightPx() {
        return heightPx;
    }

    public double zoom() {
        return zoom;
    }

    /** The origin's chunk, as a {@link ChunkPos#key}. */
    public long origin() {
        return ChunkPos.key(chunkX, chunkY, z);
    }

    public double cellsFromOriginX(long xSubunits) {
        return (double) (xSubunits - chunkX * SUBUNITS_PER_CHUNK) / Point.SUBUNITS_PER_CELL;
    }

    public double cellsFromOriginY(long ySubunits) {
        return (double) (ySubunits - chunkY * SUBUNITS_PER_CHUNK) / Point.SUBUNITS_PER_CELL;
    }

    /** The distance from the origin to the corner of a chunk, in pixels at zoom 1. It is a whole number. */
    public double offsetXPx(long chunk) {
        return projection.moveXPx(cellsAcross(chunk), cellsDown(chunk));
    }

    public double offsetYPx(long chunk) {
        return projection.moveYPx(cellsAcross(chunk), cellsDown(chunk)) - liftPx(ChunkPos.zOf(chunk));
    }

    /** Where on the screen a point is that lies so many pixels, at zoom 1, from the origin. */
    public double toScreenX(double offsetXPx) {
        return offsetXPx * zoom + originXPx;
    }

    public double toScreenY(double offsetYPx) {
        return offsetYPx * zoom + originYPx;
    }

    /** Where on the screen a place on a level's floor is. */
    public double screenX(Point place) {
        return toScreenX(projection.xPx(cellsFromOriginX(place.x()), cellsFromOriginY(place.y())));
    }

    public double screenY(Point place, int level) {
        return toScreenY(projection.yPx(cellsFromOriginX(place.x()), cellsFromOriginY(place.y())) - liftPx(level));
    }

    /** The x of the cell whose floor, on a level, is at a place on the screen. It may lie beyond the world's edge. */
    public long cellXAt(double screenXPx, double screenYPx, int level) {
        long cells = projection.lattice().columnAt(fromScreenX(screenXPx), fromScreenY(screenYPx, level));
        return (long) chunkX * ChunkPos.SIDE_CELLS + cells;
    }

    public long cellYAt(double screenXPx, double screenYPx, int level) {
        long cells = projection.lattice().rowAt(fromScreenX(screenXPx), fromScreenY(screenYPx, level));
        return (long) chunkY * ChunkPos.SIDE_CELLS + cells;
    }

    /** Like {@link #cellXAt}, but with the fraction of a cell: the middle of cell 0 is 0.5. */
    public double exactXAt(double screenXPx, double screenYPx, int level) {
        return (double) chunkX * ChunkPos.SIDE_CELLS
                + projection.cellX(fromScreenX(screenXPx), fromScreenY(screenYPx, level));
    }

    public double exactYAt(double screenXPx, double screenYPx, int level) {
        return (double) chunkY * ChunkPos.SIDE_CELLS
                + projection.cellY(fromScreenX(screenXPx), fromScreenY(screenYPx, level));
    }

    /** How many cells the corners of the screen are from its middle, along either axis of the world. */
    public int reachCells() {
        double halfWidthPx = widthPx / zoom / 2;
        double halfHeightPx = heightPx / zoom / 2;
        return (int) Math.ceil(Math.max(cellsTo(halfWidthPx, halfHeightPx), cellsTo(-halfWidthPx, halfHeightPx)));
    }

    /** The middle of the screen, in pixels at zoom 1 from the corner of cell 0, 0 of the origin's level. */
    public double middleXPx() {
        return projection.moveXPx(chunkX, chunkY) * ChunkPos.SIDE_CELLS + fromScreenX(widthPx >> 1);
    }

    public double middleYPx() {
        return projection.moveYPx(chunkX, chunkY) * ChunkPos.SIDE_CELLS + fromScreenY(heightPx >> 1, z);
    }

    /** How far parallax moves a layer, in pixels at zoom 1. It is rounded to whole screen pixels. */
    public double parallaxXPx(Parallax parallax) {
        return parallax.factorX() == 1 ? 0 : lagPx(parallax.factorX(), middleXPx() - parallax.originXPx());
    }

    public double parallaxYPx(Parallax parallax) {
        return parallax.factorY() == 1 ? 0 : lagPx(parallax.factorY(), middleYPx() - parallax.originYPx());
    }

    private double lagPx(double factor, double scrolledPx) {
        return pinned ? 0 : Math.rint((1 - factor) * scrolledPx * zoom) / zoom;
    }

    private double cellsTo(double dxPx, double dyPx) {
        return Math.max(Math.abs(projection.moveXCells(dxPx, dyPx)), Math.abs(projection.moveYCells(dxPx, dyPx)));
    }

    private double fromScreenX(double screenXPx) {
        return (screenXPx - originXPx) / zoom;
    }

    private double fromScreenY(double screenYPx, int level) {
        return (screenYPx - originYPx) / zoom + liftPx(level);
    }

    private double liftPx(int level) {
        return (double) (level - z) * projection.liftPx();
    }

    private double cellsAcross(long chunk) {
        return (double) (ChunkPos.xOf(chunk) - chunkX) * ChunkPos.SIDE_CELLS;
    }

    private double cellsDown(long chunk) {
        return (double) (ChunkPos.yOf(chunk) - chunkY) * ChunkPos.SIDE_CELLS;
    }
}
