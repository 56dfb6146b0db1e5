package dev.terrace.server.internal.map;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;

/** Collects the ids of the objects of one map that are added, changed or removed, until its holder takes them. */
public final class ObjectWatch {
    private final IntLinkedOpenHashSet changed = new IntLinkedOpenHashSet();

    ObjectWatch() {}

    public boolean hasChanges() {
        return !changed.isEmpty();
    }

    /** The id of the object that has waited longest. There must be one. */
    public int take() {
        return changed.removeFirstInt();
    }

    void note(int id) {
        changed.add(id);
    }
}
