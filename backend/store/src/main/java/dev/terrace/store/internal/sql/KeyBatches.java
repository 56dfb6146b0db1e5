package dev.terrace.store.internal.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Looks up many keys with few statements, since each costs a round trip to a cluster's database. */
final class KeyBatches {
    private static final int KEYS_PER_STATEMENT = 256;

    private KeyBatches() {}

    /**
     * Calls {@code lookUp} for each batch, with a condition such as {@code IN (?, ?)} and its arguments. A batch is padded
     * to a power of two, so that there are few distinct statements to keep prepared.
     */
    static void forEach(List<String> keys, BiConsumer<String, List<String>> lookUp) {
        for (int from = 0; from < keys.size(); from += KEYS_PER_STATEMENT) {
            List<String> batch = new ArrayList<>(keys.subList(from, Math.min(keys.size(), from + KEYS_PER_STATEMENT)));
            while (Integer.bitCount(batch.size()) > 1) {
                batch.add(batch.get(0));
            }
            lookUp.accept("IN (" + "?, ".repeat(batch.size() - 1) + "?)", batch);
        }
    }
}
