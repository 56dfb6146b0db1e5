package dev.terrace.play.internal.view;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Tells whether a list of numbers differs from the one before it, without allocating. */
final class ChangeDetector {
    private LongArrayList last = new LongArrayList();
    private LongArrayList next = new LongArrayList();

    ChangeDetector begin() {
        LongArrayList spare = last;
        last = next;
        next = spare;
        next.clear();
        return this;
    }

    ChangeDetector add(long value) {
        next.add(value);
        return this;
    }

    ChangeDetector add(boolean value) {
        return add(value ? 1 : 0);
    }

    boolean changed() {
        return !next.equals(last);
    }
}
