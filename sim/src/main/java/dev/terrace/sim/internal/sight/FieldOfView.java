package dev.terrace.sim.internal.sight;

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

    /** Whether a cell is in sight. The opaque cells that bound the view are. */
    public boolean sees(int x, int y) {
        return test(seen, x, y);
    }

    /** Whether a cell is in sight and is not opaque. If so, it sees the eye's cell in turn. */
    public boolean seesClear(int x, int y) {
        return test(clear, x, y);
    }

    int left() {
        return left;
    }

    int top() {
        return top;
    }

    long[] copyOfSeen() {
        return seen.clone();
    }

    long[] copyOfClear() {
        return clear.clone();
    }

    private boolean test(long[] rows, int x, int y) {
        int row = y - top;
        int column = x - left;
        return row >= 0 && row < rows.length && column >= 0 && column < rows.length && (rows[row] >>> column & 1) != 0;
    }
}
