package dev.terrace.server.internal.disclosure;

/**
 * Spreads the cutting of the wall cells beyond one player's view over many ticks. A cell is charged whether or not it has
 * been cut already, since otherwise the bytes sent would depend on the order of threads, and would tell of other players.
 */
final class FarWallBudget {
    /** For each cell of the level's rate. Cells with no more edges than this are never held back. */
    static final int EDGES_PER_CELL = 128;

    /** It falls below zero after a large cell, as a cell is cut whole. */
    private long edgesLeft;

    void startTick(int cellsPerTick) {
        edgesLeft = Math.min(0, edgesLeft) + (long) cellsPerTick * EDGES_PER_CELL;
    }

    boolean isSpent() {
        return edgesLeft <= 0;
    }

    void charge(int edges) {
        edgesLeft -= edges;
    }
}
