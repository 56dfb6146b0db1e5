package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a search knows of each cell, packed into an int. A node is a cell's offset from the start, also packed. The
 * ints lie in square pages that are taken when first touched, so a short search has little to clear.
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
    private static final int MAX_SPARE_PAGES = 32;

    private final int[][] pages = new int[PAGES_PER_SIDE * PAGES_PER_SIDE][];

    private final IntArrayList usedPages = new IntArrayList();
    private final List<int[]> sparePages = new ArrayList<>();

    static int at(int dx, int dy) {
        return ((dy + ORIGIN) << AXIS_BITS) | (dx + ORIGIN);
    }

    static int dxOf(int node) {
        return (node & AXIS_MASK) - ORIGIN;
    }

    static int dyOf(int node) {
        return (node >> AXIS_BITS) - ORIGIN;
    }

    /** Forgets the last search. A few of its pages are kept for the next. */
    void clear() {
        while (!usedPages.isEmpty()) {
            int index = usedPages.popInt();
            if (sparePages.size() < MAX_SPARE_PAGES) {
                Arrays.fill(pages[index], 0);
                sparePages.add(pages[index]);
            }
            pages[index] = null;
        }
    }

    /** The cost of the cheapest known way to a node that has been reached. */
    int costOf(int node) {
        return pageOf(node)[slotOf(node)] >> COST_SHIFT;
    }

    /** The last step of that way. */
    Direction cameBy(int node) {
        return Direction.ALL.get(pageOf(node)[slotOf(node)] & DIRECTION_MASK);
    }

    /** Notes a way to a node, unless that has been examined or has as cheap a way. Returns whether it did. */
    boolean reach(int node, int cost, Direction cameBy) {
        int[] page = pageOf(node);
        int entry = page[slotOf(node)];
        boolean isBetter = entry == 0 || ((entry & CLOSED) == 0 && cost < entry >> COST_SHIFT);
        if (isBetter) {
            page[slotOf(node)] = (cost << COST_SHIFT) | REACHED | cameBy.code();
        }
        return isBetter;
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
            pages[index] =
                    sparePages.isEmpty() ? new int[1 << (2 * PAGE_SHIFT)] : sparePages.remove(sparePages.size() - 1);
            usedPages.add(index);
        }
        return pages[index];
    }

    private static int slotOf(int node) {
        return (((node >> AXIS_BITS) & PAGE_MASK) << PAGE_SHIFT) | (node & PAGE_MASK);
    }
}
