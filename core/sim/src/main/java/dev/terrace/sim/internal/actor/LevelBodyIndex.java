package dev.terrace.sim.internal.actor;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Indexes the placed actors of one level: a count for each cell, and a list for each bucket of 16 x 16 cells. */
final class LevelBodyIndex {
    private static final int BUCKET_SHIFT = 4;

    // Actors can share a cell where they move freely, or where body collision is off.
    private final Long2IntOpenHashMap countByCell = new Long2IntOpenHashMap();

    // Removal keeps the order of a bucket. If it did not, the order in which a player is told of two actors could
    // reveal a third, hidden one.
    private final Long2ObjectOpenHashMap<ArrayList<Body>> buckets = new Long2ObjectOpenHashMap<>();

    int countAt(int x, int y) {
        return countByCell.get(key(x, y));
    }

    void add(Body body) {
        for (int dy = 0; dy < body.sizeCells(); dy++) {
            for (int dx = 0; dx < body.sizeCells(); dx++) {
                countByCell.addTo(key(body.x() + dx, body.y() + dy), 1);
            }
        }
        buckets.computeIfAbsent(bucketOf(body), unused -> new ArrayList<>()).add(body);
    }

    void remove(Body body) {
        for (int dy = 0; dy < body.sizeCells(); dy++) {
            for (int dx = 0; dx < body.sizeCells(); dx++) {
                long cell = key(body.x() + dx, body.y() + dy);
                if (countByCell.addTo(cell, -1) == 1) {
                    countByCell.remove(cell);
                }
            }
        }
        List<Body> bucket = buckets.get(bucketOf(body));
        bucket.remove(body);
        if (bucket.isEmpty()) {
            buckets.remove(bucketOf(body));
        }
    }

    /** Visits the actors whose top-left cell lies in a rectangle. */
    void forEachIn(int minX, int minY, int maxX, int maxY, Consumer<? super Body> visitor) {
        for (int row = minY >> BUCKET_SHIFT; row <= maxY >> BUCKET_SHIFT; row++) {
            for (int column = minX >> BUCKET_SHIFT; column <= maxX >> BUCKET_SHIFT; column++) {
                ArrayList<Body> bucket = buckets.get(key(column, row));
                for (int i = 0; bucket != null && i < bucket.size(); i++) {
                    Body body = bucket.get(i);
                    // One test of the sign covers all four sides. Four branches are slower, as they are hard to
                    // predict.
                    if (((body.x() - minX) | (maxX - body.x()) | (body.y() - minY) | (maxY - body.y())) >= 0) {
                        visitor.accept(body);
                    }
                }
            }
        }
    }

    private static long bucketOf(Body body) {
        return key(body.x() >> BUCKET_SHIFT, body.y() >> BUCKET_SHIFT);
    }

    private static long key(int x, int y) {
        return (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
    }
}
