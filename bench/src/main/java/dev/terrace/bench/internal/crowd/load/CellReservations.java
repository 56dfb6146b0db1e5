package dev.terrace.bench.internal.crowd.load;

/** Tracks which cells bots have reserved, so that no step is ever refused, and when each cell was last entered. */
final class CellReservations {
    private final CrowdField field;
    private final byte[] claims;
    private final long[] enteredNanos;
    private int openRows;

    CellReservations(CrowdField field) {
        this.field = field;
        claims = new byte[field.cells()];
        enteredNanos = new long[field.cells()];
    }

    CrowdField field() {
        return field;
    }

    /** Lets walkers into the rows before this one. */
    void openUpTo(int endRow) {
        openRows = endRow;
    }

    boolean isFree(int x, int y) {
        return y < openRows && field.isOpen(x, y) && claims[field.cell(x, y)] == 0;
    }

    void claim(int cell) {
        claims[cell]++;
    }

    void release(int cell) {
        claims[cell]--;
    }

    void noteStep(int cell, long nowNanos) {
        enteredNanos[cell] = nowNanos;
    }

    long enteredNanos(int cell) {
        return enteredNanos[cell];
    }
}
