package dev.terrace.server.internal.map;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** A set of the slots of {@link ActorSnapshots}. Unlike a {@code BitSet}, it can be asked without a branch on the answer. */
public final class SlotSet {
    private static final int WORD_SHIFT = 6;

    private long[] words = LongArrays.EMPTY_ARRAY;

    public void add(int slot) {
        words = LongArrays.grow(words, (slot >> WORD_SHIFT) + 1);
        words[slot >> WORD_SHIFT] |= 1L << slot;
    }

    /** The slot must be in the set. */
    public void remove(int slot) {
        words[slot >> WORD_SHIFT] &= ~(1L << slot);
    }

    /** 1 if the slot is in the set, and otherwise 0. */
    public int count(int slot) {
        int word = slot >> WORD_SHIFT;
        return word < words.length ? (int) (words[word] >>> slot) & 1 : 0;
    }

    void clear() {
        Arrays.fill(words, 0);
    }
}
