package dev.terrace.server.internal.delivery;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongComparator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/** Keys that wait to be sent, each once, by distance from the player. Sorting is put off until one is taken. */
public final class NearestFirst {
    private final LongSet members = new LongOpenHashSet();
    private final LongArrayList farthestFirst = new LongArrayList();
    private final LongComparator order;
    private boolean sorted = true;

    /** {@code distance} may change its answers if {@link #playerMoved} is called. */
    public NearestFirst(LongUnaryOperator distance) {
        order = (a, b) -> {
            int byDistance = Long.compare(distance.applyAsLong(b), distance.applyAsLong(a));
            return byDistance != 0 ? byDistance : Long.compare(b, a);
        };
    }

    public void add(long key) {
        if (members.add(key)) {
            farthestFirst.add(key);
            sorted = false;
        }
    }

    public void playerMoved() {
        sorted = false;
    }

    public int size() {
        return farthestFirst.size();
    }

    public boolean isEmpty() {
        return farthestFirst.isEmpty();
    }

    /** The key that has {@code rank} others before it. */
    public long peek(int rank) {
        if (!sorted) {
            farthestFirst.unstableSort(order);
            sorted = true;
        }
        return farthestFirst.getLong(size() - 1 - rank);
    }

    public void removeNearest() {
        members.remove(peek(0));
        farthestFirst.removeLong(size() - 1);
    }

    public void removeIf(LongPredicate unwanted) {
        farthestFirst.removeIf((LongPredicate) key -> unwanted.test(key) && members.remove(key));
    }
}
