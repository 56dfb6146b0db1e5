package dev.terrace.formats.internal.tiled.document;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/** Gives out unique ids. An element keeps its own unless it has none, as in old files, or another took it first. */
public final class Ids {
    private final IntSet stated = new IntOpenHashSet();
    private final IntSet given = new IntOpenHashSet();
    private int lastFresh;

    /** {@code all} are the elements that will ask, so that no fresh id is one that a later element states. */
    public Ids(List<Element> all) {
        all.forEach(element -> stated.add(statedBy(element)));
    }

    public int of(Element element) {
        int id = statedBy(element);
        if (id > 0 && given.add(id)) {
            return id;
        }
        do {
            lastFresh++;
        } while (stated.contains(lastFresh));
        return lastFresh;
    }

    private static int statedBy(Element element) {
        return element.integer("id", 0, Integer.MAX_VALUE, 0);
    }
}
