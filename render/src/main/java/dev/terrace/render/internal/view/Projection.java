package dev.terrace.render.internal.view;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.Direction;

/**
 * A linear map between places on a level, in cells, and pixels at zoom 1. Both are relative to the same origin, which
 * callers keep near so that no precision is lost. Whole cells fall on whole pixels.
 *
 * @param cell the size of a cell in the level's pictures
 * @param liftPx how far up the screen each level is from the one below; 0 from above
 */
public record Projection(View view, PixelSize cell, int liftPx) {
    public static final int DEFAULT_LIFT_PX = 46;

    // An isometric cell is a 64 x 32 diamond whatever the size of its pictures, so one lift suits every map.
    private static final double HALF_DIAMOND_WIDTH_PX = 32;
    private static final double HALF_DIAMOND_HEIGHT_PX = 16;

    public Projection {
        liftPx = view == View.TOP ? 0 : WorldLimits.checkRange("the lift", liftPx, 1, RenderLimits.MAX_LIFT_PX);
    }

    public static Projection of(View view, PixelSize cell) {
        return new Projection(view, cell, DEFAULT_LIFT_PX);
    }

    public boolean isIsometric() {
        return view == View.ISO;
    }

    public double xPx(double cellX, double cellY) {
        return isIsometric() ? (cellX - cellY) * HALF_DIAMOND_WIDTH_PX : cellX * cell.widthPx();
    }

    public double yPx(double cellX, double cellY) {
        return isIsometric() ? (cellX + cellY) * HALF_DIAMOND_HEIGHT_PX : cellY * cell.heightPx();
    }

    public double cellX(double xPx, double yPx) {
        return isIsometric() ? (yPx / HALF_DIAMOND_HEIGHT_PX + xPx / HALF_DIAMOND_WIDTH_PX) / 2 : xPx / cell.widthPx();
    }

    public double cellY(double xPx, double yPx) {
        return isIsometric() ? (yPx / HALF_DIAMOND_HEIGHT_PX - xPx / HALF_DIAMOND_WIDTH_PX) / 2 : yPx / cell.heightPx();
    }

    /** How near the viewer a place is, in rows of cells. What is nearer is drawn later. */
    public double row(double cellX, double cellY) {
        return isIsometric() ? cellX + cellY : cellY;
    }

    /** The width on the screen of something upright that is one cell wide. */
    public double uprightCellPx() {
        return isIsometric() ? HALF_DIAMOND_WIDTH_PX : cell.widthPx();
    }

    /** The way that a step in the world points on the screen. */
    public Direction onScreen(Direction step) {
        return turned(step, isIsometric() ? 1 : 0);
    }

    /** The step in the world that points a given way on the screen. */
    public Direction inWorld(Direction onScreen) {
        return turned(onScreen, isIsometric() ? -1 : 0);
    }

    private static Direction turned(Direction direction, int eighthsClockwise) {
        return Direction.ALL.get(Math.floorMod(direction.code() + eighthsClockwise, Direction.ALL.size()));
    }
}
