package dev.terrace.sim.internal.sight;

import dev.terrace.world.internal.wall.WallShadows;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/**
 * The points of its own level that an observer sees, light aside. Those in a cell that it can step into count too, even if
 * that cell is opaque, as long as no opaque wall lies between them. Immutable.
 */
public final class PointsInSight {
    /** How far outside a box {@link #mayLieNear} looks. */
    public static final int NEAR_SUBUNITS = WallShadows.NEAR_SUBUNITS;

    static final PointsInSight NONE = new PointsInSight(0, 0, new long[1], null, null);

    private final int left;
    private final int top;
    private final long[] open;
    private final @Nullable WallShadows shadows;

    /** At least the cells that have such a point in or near them. */
    private final long[] near;

    /**
     * The rows of bits are those of a square of cells. Where there are no walls, the last two arguments are null.
     *
     * @param open the cells that would count if there were no walls
     * @param nearSight the {@link WallShadows#cellsNearSight} of the square
     */
    PointsInSight(int left, int top, long[] open, @Nullable WallShadows shadows, long @Nullable [] nearSight) {
        this.left = left;
        this.top = top;
        this.open = open;
        this.shadows = shadows;
        near = new long[open.length];
        for (int row = 0; row < open.length; row++) {
            long around = open[Math.max(0, row - 1)] | open[row] | open[Math.min(open.length - 1, row + 1)];
            near[row] = (around << 1 | around | around >>> 1) & (nearSight == null ? -1 : nearSight[row]);
        }
    }

    public boolean include(long x, long y) {
        long column = cellOf(x) - left;
        long row = cellOf(y) - top;
        return Math.min(row, column) >= 0
                && Math.max(row, column) < open.length
                && (open[(int) row] >>> column & 1) != 0
                && (shadows == null || !shadows.hide(x, y));
    }

    /** If this is false, none of them lies in a square or within {@link #NEAR_SUBUNITS} of it. It is quick, but not exact. */
    public boolean mayLieNear(long minX, long minY, int sideSubunits) {
        long columns =
                -1L << nearestIndex(minX, left) & -1L >>> (Long.SIZE - 1 - nearestIndex(minX + sideSubunits - 1, left));
        int lastRow = nearestIndex(minY + sideSubunits - 1, top);
        for (int row = nearestIndex(minY, top); row <= lastRow; row++) {
            if ((near[row] & columns) != 0) {
                return true;
            }
        }
        return false;
    }

    /** A point of the view that is near a place outside it is at least as near the view's closest cell. */
    private int nearestIndex(long subunits, int firstCell) {
        return (int) Math.max(0, Math.min(open.length - 1, cellOf(subunits) - firstCell));
    }

    private static long cellOf(long subunits) {
        return Math.floorDiv(subunits, Point.SUBUNITS_PER_CELL);
    }
}
