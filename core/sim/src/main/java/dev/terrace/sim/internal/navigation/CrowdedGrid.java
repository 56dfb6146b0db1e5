package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.space.Direction;

/**
 * The grid of the terrain, without the cells that other actors hold.
 *
 * @param cutsCorners whether a diagonal step may pass the corner of such a cell, which a body that glides cannot
 */
record CrowdedGrid(StepGrid terrain, TakenCells taken, int sizeCells, boolean cutsCorners) implements StepGrid {
    @Override
    public boolean canEnter(int x, int y) {
        return terrain.canEnter(x, y) && isFree(x, y);
    }

    @Override
    public boolean canMove(int x, int y, Direction way) {
        int toX = x + way.dx();
        int toY = y + way.dy();
        return terrain.canMove(x, y, way)
                && isFree(toX, toY)
                && (cutsCorners || !way.isDiagonal() || (isFree(toX, y) && isFree(x, toY)));
    }

    private boolean isFree(int x, int y) {
        return !taken.overlap(x, y, sizeCells);
    }
}
