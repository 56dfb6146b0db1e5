package dev.terrace.client.internal.net;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;

/** What each of some replaceable things costs of the {@link MemoryBudget}. One thread only. */
public final class MemoryCharges<K> {
    private final MemoryBudget.Account account;
    private final Object2LongOpenHashMap<K> byKey = new Object2LongOpenHashMap<>();

    public MemoryCharges(MemoryBudget budget, String use) {
        account = budget.account(use);
    }

    /** In place of what it cost so far. */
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
        account.refund(byKey.values().longStream().sum());
        byKey.clear();
    }
}
