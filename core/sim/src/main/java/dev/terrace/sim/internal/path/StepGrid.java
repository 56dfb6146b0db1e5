package dev.terrace.sim.internal.path;

import dev.terrace.world.space.Direction;

/** Tells the path finder which cells and steps are open to one actor on one level. */
public interface StepGrid {
    boolean canEnter(int x, int y);

    /** Whether a step from a cell is open. */
    boolean canMove(int x, int y, Direction way);

    /** The open steps from a cell, each as the bit with the number of its direction's code. */
    default int openWays(int x, int y) {
        int ways = 0;
        for (int code = 0; code < Direction.ALL.size(); code++) {
            ways |= canMove(x, y, Direction.ALL.get(code)) ? 1 << code : 0;
        }
        return ways;
    }

    /** Whether an actor gets from one cell to another if it always steps in the direction that is nearest to it. */
    default boolean isLineOpen(int fromX, int fromY, int toX, int toY) {
        int x = fromX;
        int y = fromY;
        for (Direction way = Direction.nearest(toX - x, toY - y);
                way != null;
                way = Direction.nearest(toX - x, toY - y)) {
            if (!canMove(x, y, way)) {
                return false;
            }
            x += way.dx();
            y += way.dy();
        }
        return true;
    }
}
