package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.Direction;

/**
 * What one search knows of each cell, packed into an int. A node is a cell's offset from the start, also packed. The
 * ints lie in square pages that are made when first touched, so a short search allocates little.
 */
final class SearchNodes {
    private static final int PAGE_SHIFT = 4;
    private static final int PAGE_MASK = (1 << PAGE_SHIFT) - 1;

    /** This puts the start in the middle of a page. */
    private static final int ORIGIN = SimLimits.MAX_PATH_RANGE_CELLS + (1 << PAGE_SHIFT) / 2;

    private static final int PAGES_PER_SIDE = ((2 * ORIGIN) >> PAGE_SHIFT) + 1;
    private static final int AXIS_BITS = 10;
    private static final int AXIS_MASK = (1 << AXIS_BITS) - 1;

    private static final int DIRECTION_MASK = 7;
    private static final int REACHED = 1 << 3;
    private static final int CLOSED = 1 << 4;
    private static final int COST_SHIFT = 5;

    private final int[][] pages = new int[PAGES_PER_SIDE * PAGES_PER_SIDE][];

    static int at(int dx, int dy) {
        return ((dy + ORIGIN) << AXIS_BITS) | (dx + ORIGIN);
    }

    static int dxOf(int node) {
        return (node & AXIS_MASK) - ORIGIN;
    }

    static int dyOf(int node) {
        return (node >> AXIS_BITS) - ORIGIN;
    }

    /** The cost of the cheapest known way to a node, or the greatest int if none is known. */
    int costOf(int node) {
        int entry = pageOf(node)[slotOf(node)];
        return (entry & REACHED) == 0 ? Integer.MAX_VALUE : entry >> COST_SHIFT;
    }

    /** The last step of that way. */
    Direction cameBy(int node) {
        return Direction.ALL.get(pageOf(node)[slotOf(node)] & DIRECTION_MASK);
    }

    void reach(int node, int cost, Direction cameBy) {
        pageOf(node)[slotOf(node)] = (cost << COST_SHIFT) | REACHED | cameBy.code();
    }

    /** Marks a node as examined, and returns false if it was already. */
    boolean close(int node) {
        int[] page = pageOf(node);
        boolean wasOpen = (page[slotOf(node)] & CLOSED) == 0;
        page[slotOf(node)] |= CLOSED;
        return wasOpen;
    }

    private int[] pageOf(int node) {
        int index = (node >> (AXIS_BITS + PAGE_SHIFT)) * PAGES_PER_SIDE + ((node & AXIS_MASK) >> PAGE_SHIFT);
        if (pages[index] == null) {
            pages[index] = new int[1 << (2 * PAGE_SHIFT)];
        }
        return pages[index];
    }

    private static int slotOf(int node) {
        return (((node >> AXIS_BITS) & PAGE_MASK) << PAGE_SHIFT) | (node & PAGE_MASK);
    }
}
