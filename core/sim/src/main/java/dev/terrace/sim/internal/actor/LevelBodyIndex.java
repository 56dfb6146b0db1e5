package dev.terrace.sim.internal.actor;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Indexes the placed actors of one level, in buckets of 8 x 8 cells. A search touches no actor that it does not find. */
final class LevelBodyIndex {
    private static final int SHIFT = 3;
    private static final int MASK = (1 << SHIFT) - 1;

    private static final class Bucket {
        /** Actors can share a cell where they move freely, or where body collision is off. */
        final int[] countByCell = new int[1 << (2 * SHIFT)];

        /** The actors whose top-left cell is here, in the order of their arrival, and that cell of each. */
        final List<Body> bodies = new ArrayList<>();

        final IntArrayList corners = new IntArrayList();

        /** One bit for each cell with a count. */
        long occupied;
    }

    private final Long2ObjectOpenHashMap<Bucket> buckets = new Long2ObjectOpenHashMap<>();

    int countAt(int x, int y) {
        Bucket bucket = buckets.get(keyOf(x, y));
        return bucket == null ? 0 : bucket.countByCell[cellOf(x, y)];
    }

    /** How many cells of a rectangle have an actor in them. */
    int occupiedCellsIn(int minX, int minY, int maxX, int maxY) {
        int count = 0;
        for (int top = minY & ~MASK; top <= maxY; top += MASK + 1) {
            for (int left = minX & ~MASK; left <= maxX; left += MASK + 1) {
                Bucket bucket = buckets.get(keyOf(left, top));
                if (bucket != null) {
                    count += Long.bitCount(bucket.occupied & cellsIn(minX - left, minY - top, maxX - left, maxY - top));
                }
            }
        }
        return count;
    }

    void add(Body body) {
        count(body, 1);
        Bucket bucket = buckets.get(keyOf(body.x(), body.y()));
        bucket.bodies.add(body);
        bucket.corners.add(cellOf(body.x(), body.y()));
    }

    void remove(Body body) {
        Bucket bucket = buckets.get(keyOf(body.x(), body.y()));
        int index = bucket.bodies.indexOf(body);
        bucket.bodies.remove(index);
        bucket.corners.removeInt(index);
        count(body, -1);
    }

    /** Visits the actors whose top-left cell lies in a rectangle. */
    void forEachIn(int minX, int minY, int maxX, int maxY, Consumer<? super Body> visitor) {
        for (int top = minY & ~MASK; top <= maxY; top += MASK + 1) {
            for (int left = minX & ~MASK; left <= maxX; left += MASK + 1) {
                Bucket bucket = buckets.get(keyOf(left, top));
                long wanted = bucket == null
                        ? 0
                        : bucket.occupied & cellsIn(minX - left, minY - top, maxX - left, maxY - top);
                for (int i = 0; bucket != null && wanted != 0 && i < bucket.corners.size(); i++) {
                    if ((wanted >>> bucket.corners.getInt(i) & 1) != 0) {
                        visitor.accept(bucket.bodies.get(i));
                    }
                }
            }
        }
    }

    private void count(Body body, int change) {
        for (int y = body.y(); y < body.y() + body.sizeCells(); y++) {
            for (int x = body.x(); x < body.x() + body.sizeCells(); x++) {
                Bucket bucket = buckets.computeIfAbsent(keyOf(x, y), unused -> new Bucket());
                int cell = cellOf(x, y);
                bucket.countByCell[cell] += change;
                bucket.occupied = (bucket.occupied & ~(1L << cell)) | (bucket.countByCell[cell] > 0 ? 1L << cell : 0);
                if (bucket.occupied == 0) {
                    buckets.remove(keyOf(x, y));
                }
            }
        }
    }

    /** The bits of a bucket's cells within a rectangle that overlaps it, and is given from its corner. */
    private static long cellsIn(int minX, int minY, int maxX, int maxY) {
        long columns = (0xFFL << Math.max(0, minX)) & (0xFFL >>> Math.max(0, MASK - maxX));
        long rows = (-1L << (Math.max(0, minY) << SHIFT)) & (-1L >>> (Math.max(0, MASK - maxY) << SHIFT));
        // The product repeats the columns in each of the eight rows.
        return (columns * 0x0101_0101_0101_0101L) & rows;
    }

    private static int cellOf(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }

    private static long keyOf(int x, int y) {
        return (long) (y >> SHIFT) << Integer.SIZE | Integer.toUnsignedLong(x >> SHIFT);
    }
}
