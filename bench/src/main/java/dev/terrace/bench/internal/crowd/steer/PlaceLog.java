package dev.terrace.bench.internal.crowd.steer;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** A list of places in subunits, each with a time. */
final class PlaceLog {
    private final IntArrayList xs = new IntArrayList();
    private final IntArrayList ys = new IntArrayList();
    private final LongArrayList nanos = new LongArrayList();

    void add(int x, int y, long atNanos) {
        xs.add(x);
        ys.add(y);
        nanos.add(atNanos);
    }

    int size() {
        return xs.size();
    }

    int x(int index) {
        return xs.getInt(index);
    }

    int y(int index) {
        return ys.getInt(index);
    }

    long nanos(int index) {
        return nanos.getLong(index);
    }
}
