package dev.terrace.sim.internal.sight;

import dev.terrace.world.internal.wall.WallShadows;
import dev.terrace.world.space.Point;

/** The cells of one level that are in a line of sight from one cell. Immutable. */
public final class FieldOfView {
    private final int left;
    private final int top;
    private final long[] seen;
    private final long[] clear;

    FieldOfView(int left, int top, long[] seen, long[] clear) {
        this.left = left;
        this.top = top;
        this.seen = seen;
        this.clear = clear;
    }

    /** Whether a cell is in sight. That includes the opaque cells at the edge of the view. */
    public boolean sees(int x, int y) {
        return test(seen, x, y);
    }

    /** Whether a cell is in sight and is not opaque. Sight is symmetric, so such a cell also sees the eye's cell. */
    public boolean seesClear(int x, int y) {
        return test(clear, x, y);
    }

    /**
     * A copy without the cells that polygon walls hide. A cell stays clear only if the eye sees its centre. It stays
     * seen if the eye sees its centre or its nearest point, which keeps the cells along the face of a wall.
     *
     * @param nearSight the {@link WallShadows#cellsNearSight} of its square
     */
    FieldOfView limitedBy(WallShadows shadows, long[] nearSight, Point eye) {
        long[] stillSeen = new long[seen.length];
        long[] stillClear = new long[seen.length];
        for (int row = 0; row < seen.length; row++) {
            for (long rest = seen[row] & nearSight[row]; rest != 0; rest &= rest - 1) {
                int x = left + Long.numberOfTrailingZeros(rest);
                long bit = Long.lowestOneBit(rest);
                Point centre = Point.centreOf(x, top + row);
                if (!shadows.hide(centre.x(), centre.y())) {
                    stillSeen[row] |= bit;
                    stillClear[row] |= bit & clear[row];
                } else if (!shadows.hide(nearestIn(x, eye.x()), nearestIn(top + row, eye.y()))) {
                    stillSeen[row] |= bit;
                }
            }
        }
        return new FieldOfView(left, top, stillSeen, stillClear);
    }

    private static long nearestIn(int cell, long subunits) {
        long start = (long) cell * Point.SUBUNITS_PER_CELL;
        return Math.max(start, Math.min(subunits, start + Point.SUBUNITS_PER_CELL - 1));
    }

    int left() {
        return left;
    }

    int top() {
        return top;
    }

    /** The rows themselves, which the caller must not change. */
    long[] seenRows() {
        return seen;
    }

    /** The rows themselves, which the caller must not change. */
    long[] clearRows() {
        return clear;
    }

    private boolean test(long[] rows, int x, int y) {
        int row = y - top;
        int column = x - left;
        return row >= 0 && row < rows.length && column >= 0 && column < rows.length && (rows[row] >>> column & 1) != 0;
    }
}
