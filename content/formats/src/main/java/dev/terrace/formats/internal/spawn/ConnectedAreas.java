package dev.terrace.formats.internal.spawn;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.Arrays;

/** Finds connected areas in a set of cells that is laid out as {@link BitRows}. It works on 32 cells at a time. */
final class ConnectedAreas {
    /** A spawn with this many free cells on every side has room enough, and more is not looked for. */
    private static final int ENOUGH_CLEARANCE_CELLS = 6;

    private static final int LAST_BIT = Integer.SIZE - 1;

    private final BitRows layout;
    private final ClosedSides sides;
    private final int[] unvisited;
    private final LongArrayFIFOQueue frontier = new LongArrayFIFOQueue();

    ConnectedAreas(BitRows layout, int[] cells, ClosedSides sides) {
        this.sides = sides;
        this.layout = layout;
        this.unvisited = cells.clone();
    }

    /** The largest area of a set whose cells are connected by their sides. The set must not be empty. */
    static int[] largest(BitRows layout, int[] cells, ClosedSides sides) {
        ConnectedAreas all = new ConnectedAreas(layout, cells, sides);
        long bestSize = 0;
        int bestRow = 0;
        int bestSeed = 0;
        for (int row = 0; row < cells.length; row++) {
            while (all.unvisited[row] != 0) {
                int seed = Integer.lowestOneBit(all.unvisited[row]);
                long size = all.flood(row, seed);
                if (size > bestSize) {
                    bestSize = size;
                    bestRow = row;
                    bestSeed = seed;
                }
            }
        }
        ConnectedAreas best = new ConnectedAreas(layout, cells, sides);
        best.flood(bestRow, bestSeed);
        return best.visited(cells);
    }

    /** Those of the set's cells that a flood has visited. */
    int[] visited(int[] cells) {
        int[] area = new int[cells.length];
        Arrays.setAll(area, row -> cells[row] & ~unvisited[row]);
        return area;
    }

    /** Whether a flood has visited a cell of the set. */
    boolean hasVisited(int row, int bit) {
        return (unvisited[row] & bit) == 0;
    }

    /** Of the cells with the most room around them, the one nearest to the middle of the area. */
    static CellPos middleOf(BitRows layout, int[] area) {
        int[] inner = area;
        for (int clearance = 0; clearance < ENOUGH_CLEARANCE_CELLS; clearance++) {
            int[] peeled = withoutRim(layout, inner);
            if (Arrays.stream(peeled).allMatch(bits -> bits == 0)) {
                break;
            }
            inner = peeled;
        }
        double count = 0;
        double sumX = 0;
        double sumY = 0;
        for (int row = 0; row < area.length; row++) {
            int cells = Integer.bitCount(area[row]);
            count += cells;
            sumX += (double) layout.x(row, 0) * cells + sumOfBitIndices(area[row]);
            sumY += (double) layout.y(row) * cells;
        }
        return nearest(layout, inner, sumX / count, sumY / count);
    }

    /** Visits the cells that can be walked to from the seed, and returns the number that had not been visited. */
    long flood(int firstRow, int seed) {
        long size = 0;
        claim(firstRow, seed);
        while (!frontier.isEmpty()) {
            long next = frontier.dequeueLong();
            int row = (int) (next >> Integer.SIZE);
            int runs = (int) next;
            size += Integer.bitCount(runs);
            cross(layout.above(row), sides.leavable(row, runs, Direction.N), Direction.S);
            cross(layout.below(row), sides.leavable(row, runs, Direction.S), Direction.N);
            cross(layout.leftOf(row), sides.leavable(row, runs, Direction.W) << LAST_BIT, Direction.E);
            cross(layout.rightOf(row), sides.leavable(row, runs, Direction.E) >>> LAST_BIT, Direction.W);
        }
        return size;
    }

    private void cross(int row, int seeds, Direction through) {
        claim(row, sides.enterable(row, seeds, through));
    }

    /** Visits the runs of a row that hold one of the seeds. */
    private void claim(int row, int seeds) {
        int open = BitRows.bits(unvisited, row);
        int runs = seeds & open;
        if (runs == 0) {
            return;
        }
        int eastward = sides.enterable(row, sides.leavable(row, ~0, Direction.E) << 1, Direction.W);
        int westward = sides.enterable(row, sides.leavable(row, ~0, Direction.W) >>> 1, Direction.E);
        for (int before = 0; runs != before; ) {
            before = runs;
            runs = (runs | (runs << 1 & eastward) | (runs >>> 1 & westward)) & open;
        }
        unvisited[row] = open & ~runs;
        frontier.enqueue((long) row << Integer.SIZE | Integer.toUnsignedLong(runs));
    }

    /** The cells whose eight neighbours are all in the set. */
    private static int[] withoutRim(BitRows layout, int[] cells) {
        int[] narrowed = new int[cells.length];
        for (int row = 0; row < cells.length; row++) {
            int hasLeft = cells[row] << 1 | BitRows.bits(cells, layout.leftOf(row)) >>> LAST_BIT;
            int hasRight = cells[row] >>> 1 | BitRows.bits(cells, layout.rightOf(row)) << LAST_BIT;
            narrowed[row] = cells[row] & hasLeft & hasRight;
        }
        int[] result = new int[cells.length];
        for (int row = 0; row < cells.length; row++) {
            result[row] = narrowed[row]
                    & BitRows.bits(narrowed, layout.above(row))
                    & BitRows.bits(narrowed, layout.below(row));
        }
        return result;
    }

    private static int sumOfBitIndices(int bits) {
        int sum = 0;
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            sum += Integer.numberOfTrailingZeros(rest);
        }
        return sum;
    }

    private static CellPos nearest(BitRows layout, int[] cells, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        int bestRow = 0;
        int bestBit = 0;
        for (int row = 0; row < cells.length; row++) {
            double leftDx = layout.x(row, 0) - x;
            double dy = layout.y(row) - y;
            for (int rest = cells[row]; rest != 0; rest &= rest - 1) {
                int bit = Integer.numberOfTrailingZeros(rest);
                double squared = (leftDx + bit) * (leftDx + bit) + dy * dy;
                if (squared < least) {
                    least = squared;
                    bestRow = row;
                    bestBit = bit;
                }
            }
        }
        return layout.cell(bestRow, bestBit);
    }
}
