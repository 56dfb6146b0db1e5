package dev.terrace.desktop.internal.view;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Tells whether a list of numbers differs from the one before it, without allocating. */
final class Inputs {
    private LongArrayList last = new LongArrayList();
    private LongArrayList next = new LongArrayList();

    Inputs begin() {
        LongArrayList spare = last;
        last = next;
        next = spare;
        next.clear();
        return this;
    }

    Inputs add(long value) {
        next.add(value);
        return this;
    }

    Inputs add(boolean value) {
        return add(value ? 1 : 0);
    }

    boolean changed() {
        return !next.equals(last);
    }
}
