package dev.terrace.server.internal.map;

import dev.terrace.world.TerraceException;
import java.util.NavigableSet;

/** Gives out the ids of a map's new objects. None is given twice while the server runs. Tick thread only. */
public final class ObjectIds {
    /**
     * New ids count up from the highest one in use below this. An object above it, which may have any id up to the
     * greatest, is only stepped over. Other servers of a cluster pick random ids from here on.
     */
    public static final int FIRST_SPARSE_ID = 1 << 29;

    private long next = 1;

    ObjectIds() {}

    /** Returns the first of {@code count} ids in a row, from {@code least} on, that no object has, even one that play has removed. */
    int reserve(int count, int least, NavigableSet<Integer> used, NavigableSet<Integer> originals) {
        Integer highest = originals.lower(FIRST_SPARSE_ID);
        int first;
        do {
            first = reserve(count, highest == null ? least : Math.max(least, highest + 1), used);
        } while (!originals.subSet(first, true, first + count - 1, true).isEmpty());
        return first;
    }

    private int reserve(int count, int least, NavigableSet<Integer> used) {
        Integer highest = used.lower(FIRST_SPARSE_ID);
        long first = Math.max(Math.max(next, least), highest == null ? 0 : highest + 1L);
        for (int id : used.tailSet((int) Math.min(first, Integer.MAX_VALUE), true)) {
            if (id >= first + count) {
                break;
            }
            first = id + 1L;
        }
        if (first + count - 1 > Integer.MAX_VALUE) {
            throw new TerraceException("the map has no more ids for new objects");
        }
        next = first + count;
        return (int) first;
    }
}
