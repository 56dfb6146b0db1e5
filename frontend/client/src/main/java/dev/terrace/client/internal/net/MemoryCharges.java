package dev.terrace.client.internal.net;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.Arrays;

/**
 * Remembers what each key has been charged to the {@link MemoryBudget}, so that the charge can be changed or given
 * back. One thread only.
 */
public final class MemoryCharges<K> {
    private final MemoryBudget.Account account;
    private final Object2LongOpenHashMap<K> byKey = new Object2LongOpenHashMap<>();

    public MemoryCharges(MemoryBudget budget, String use) {
        account = budget.account(use);
    }

    /** Replaces a key's charge. */
    public void set(K key, long bytes) {
        account.spend(bytes - byKey.put(key, bytes));
    }

    public void add(K key, long bytes) {
        set(key, byKey.getLong(key) + bytes);
    }

    public void remove(K key) {
        account.refund(byKey.removeLong(key));
    }

    public void clear() {
        account.refund(Arrays.stream(byKey.values().toLongArray()).sum());
        byKey.clear();
    }
}
