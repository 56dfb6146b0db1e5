package dev.terrace.formats.internal.tiled.document;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/**
 * Assigns unique ids to elements. An element keeps its own id unless it has none, as in old files, or another took it
 * first.
 */
public final class IdAllocator {
    private final IntSet stated = new IntOpenHashSet();
    private final IntSet given = new IntOpenHashSet();
    private int lastFresh;

    /**
     * {@code all} are the elements that will get ids. They are needed now so that no new id clashes with one that a
     * later element states.
     */
    public IdAllocator(List<TiledElement> all) {
        all.forEach(element -> stated.add(statedBy(element)));
    }

    public int of(TiledElement element) {
        int id = statedBy(element);
        if (id > 0 && given.add(id)) {
            return id;
        }
        do {
            lastFresh++;
        } while (stated.contains(lastFresh));
        return lastFresh;
    }

    private static int statedBy(TiledElement element) {
        return element.integer("id", 0, Integer.MAX_VALUE, 0);
    }
}
