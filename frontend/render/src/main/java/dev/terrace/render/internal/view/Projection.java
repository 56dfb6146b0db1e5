package dev.terrace.render.internal.view;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.Direction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Maps places on a level, in cells, to pixels at zoom 1 and back. Both are relative to the corner of the same chunk,
 * which callers keep near so that no precision is lost. Immutable.
 */
public final class Projection {
    public static final int DEFAULT_LIFT_PX = 46;

    /**
     * The size on the screen of every isometric cell, whatever the size of its pictures, so that one lift suits every
     * map.
     */
    private static final Grid DIAMONDS = Grid.of(64, 32).withLayout(new Layout.Isometric());

    private final ViewMode view;
    private final Grid grid;
    private final Grid onScreen;
    private final int liftPx;
    private final GridGeometry lattice;

    // These are the average moves on the screen for a step in x and a step in y, which leave out any zigzag.
    private final double acrossXPx;
    private final double acrossYPx;
    private final double downXPx;
    private final double downYPx;

    /** {@code liftPx} is how far up the screen the isometric view puts each level from the one below.
     *
     * @param liftPx how far up the screen the isometric view puts each level from the one below */
    public Projection(ViewMode view, Grid grid, int liftPx) {
        this.view = view;
        this.grid = grid;
        this.onScreen = view == ViewMode.ISO && grid.layout() instanceof Layout.Orthogonal ? DIAMONDS : grid;
        this.liftPx =
                view == ViewMode.TOP ? 0 : WorldLimits.checkRange("the lift", liftPx, 1, RenderLimits.MAX_LIFT_PX);
        this.lattice = GridGeometry.of(onScreen);
        this.acrossXPx = (xPx(2, 0) - xPx(0, 0)) / 2;
        this.acrossYPx = (yPx(2, 0) - yPx(0, 0)) / 2;
        this.downXPx = (xPx(0, 2) - xPx(0, 0)) / 2;
        this.downYPx = (yPx(0, 2) - yPx(0, 0)) / 2;
    }

    public static Projection of(ViewMode view, Grid grid) {
        return new Projection(view, grid, DEFAULT_LIFT_PX);
    }

    public ViewMode view() {
        return view;
    }

    /** The size of a cell in the level's pictures. */
    public PixelSize cell() {
        return grid.cell();
    }

    /** How far up the screen each level is from the one below. It is 0 in the top-down view. */
    public int liftPx() {
        return liftPx;
    }

    public GridGeometry lattice() {
        return lattice;
    }

    /**
     * Whether this projection turns square pictures into diamonds and stands things up. The pictures of other layouts
     * were drawn at an angle already, so the isometric view only lifts their levels.
     */
    public boolean isIsometric() {
        return view == ViewMode.ISO && grid.layout() instanceof Layout.Orthogonal;
    }

    /**
     * Whether cells are rectangles on the screen. Things then stand on a cell's bottom edge, and otherwise in its
     * middle.
     */
    public boolean isOrthogonal() {
        return onScreen.layout() instanceof Layout.Orthogonal;
    }

    public double xPx(double cellX, double cellY) {
        return lattice.xPx(cellX, cellY);
    }

    public double yPx(double cellX, double cellY) {
        return lattice.yPx(cellX, cellY);
    }

    public double cellX(double xPx, double yPx) {
        return lattice.cellX(xPx, yPx);
    }

    public double cellY(double xPx, double yPx) {
        return lattice.cellY(xPx, yPx);
    }

    /** How far a move by so many cells goes on the screen, leaving out any zigzag. It is exact for whole chunks. */
    public double moveXPx(double dxCells, double dyCells) {
        return dxCells * acrossXPx + dyCells * downXPx;
    }

    public double moveYPx(double dxCells, double dyCells) {
        return dxCells * acrossYPx + dyCells * downYPx;
    }

    /** How many cells a move by so many pixels goes, leaving out any zigzag. */
    public double moveXCells(double dxPx, double dyPx) {
        return (dxPx * downYPx - dyPx * downXPx) / (acrossXPx * downYPx - acrossYPx * downXPx);
    }

    public double moveYCells(double dxPx, double dyPx) {
        return (dyPx * acrossXPx - dxPx * acrossYPx) / (acrossXPx * downYPx - acrossYPx * downXPx);
    }

    /** How near the viewer a place is, in rows of cells. What is nearer is drawn later. */
    public double row(double cellX, double cellY) {
        return lattice.depth(cellX, cellY);
    }

    /** The row that something is sorted by, from the middle of its square footprint. */
    public double footRow(double cellX, double cellY, double sizeCells) {
        return isOrthogonal() ? cellY + sizeCells / 2 : row(cellX, cellY);
    }

    /** The width on the screen of something upright that is one cell wide. */
    public double uprightCellPx() {
        boolean diamonds = hasDiagonalAxes() || onScreen.layout() instanceof Layout.Staggered;
        return onScreen.cell().widthPx() / (diamonds ? 2.0 : 1);
    }

    /** The way that a step in the world points on the screen. */
    public Direction onScreen(Direction step) {
        return turned(step, hasDiagonalAxes() ? 1 : 0);
    }

    /** The step in the world that points a given way on the screen. */
    public Direction inWorld(Direction onScreen) {
        return turned(onScreen, hasDiagonalAxes() ? -1 : 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Projection that && view == that.view && liftPx == that.liftPx && grid.equals(that.grid);
    }

    @Override
    public int hashCode() {
        return Objects.hash(view, grid, liftPx);
    }

    private boolean hasDiagonalAxes() {
        return onScreen.layout() instanceof Layout.Isometric;
    }

    private static Direction turned(Direction direction, int eighthsClockwise) {
        return Direction.ALL.get(Math.floorMod(direction.code() + eighthsClockwise, Direction.ALL.size()));
    }
}
