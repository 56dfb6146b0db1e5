package dev.terrace.client.internal.keys;

import dev.terrace.world.internal.NameKeys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps keys for as long as the process runs, for players that need not outlast it. */
public final class MemoryKeyStore implements LoginKeyStore {
    private final Map<String, List<Entry>> entries = new HashMap<>();

    @Override
    public synchronized List<Entry> entriesOf(String name) {
        return List.copyOf(entries.getOrDefault(NameKeys.of(name), List.of()));
    }

    @Override
    public synchronized void add(String name, Entry entry) {
        entries.computeIfAbsent(NameKeys.of(name), unused -> new ArrayList<>()).add(entry);
    }
}
