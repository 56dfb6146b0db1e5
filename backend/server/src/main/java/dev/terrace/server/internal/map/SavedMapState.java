package dev.terrace.server.internal.map;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.SavedValues;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.TerraceException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The data and timers that a game keeps on one map. All of them are in memory. Tick thread only. */
public final class SavedMapState {
    /** Roughly what an entry takes of the heap, without its name and value. */
    private static final int ENTRY_BYTES = 128;

    private record Key(MapEntry.Kind kind, String name) {}

    private final Map<Key, MapEntry> entries = new HashMap<>();
    private final NavigableSet<MapEntry> timers =
            new TreeSet<>(Comparator.comparingLong(MapEntry::dueTick).thenComparing(MapEntry::name));
    private final Consumer<MapEntry> save;
    private long heapBytes;

    /** {@code save} is given each later change before it applies, and may refuse it by throwing. */
    public SavedMapState(List<MapEntry> stored, Consumer<MapEntry> save) {
        this.save = save;
        stored.stream().filter(entry -> entry.kind() != MapEntry.Kind.ORIGINAL).forEach(this::apply);
    }

    public @Nullable MapEntry find(MapEntry.Kind kind, String name) {
        return entries.get(new Key(kind, name));
    }

    public List<MapEntry> all() {
        return List.copyOf(entries.values());
    }

    /** Makes a change, or throws a {@link TerraceException} if it would take the map past its limit. */
    public void change(MapEntry entry) {
        long growthBytes = heapBytesOf(entry) - heapBytesOf(find(entry.kind(), entry.name()));
        if (growthBytes > 0 && heapBytes + growthBytes > ServerLimits.MAX_MAP_STATE_BYTES) {
            throw new TerraceException("a map's data and timers may take " + (ServerLimits.MAX_MAP_STATE_BYTES >> 20)
                    + " MiB; keep more than that in a table");
        }
        accept(entry);
    }

    /** Makes a change that can no longer be refused, as another server has committed it. */
    public void accept(MapEntry entry) {
        save.accept(entry);
        apply(entry);
    }

    OptionalLong nextTimerTick() {
        return timers.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(timers.first().dueTick());
    }

    /** Removes and returns the earliest timer that is due by this tick, or returns null. */
    public @Nullable MapEntry takeDueTimer(long tick) {
        if (timers.isEmpty() || timers.first().dueTick() > tick) {
            return null;
        }
        MapEntry timer = timers.first();
        accept(MapEntry.removal(MapEntry.Kind.TIMER, timer.name()));
        return timer;
    }

    private void apply(MapEntry entry) {
        Key key = new Key(entry.kind(), entry.name());
        MapEntry old = entry.isRemoval() ? entries.remove(key) : entries.put(key, entry);
        heapBytes += heapBytesOf(entry) - heapBytesOf(old);
        if (entry.kind() == MapEntry.Kind.TIMER) {
            if (old != null) {
                timers.remove(old);
            }
            if (!entry.isRemoval()) {
                timers.add(entry);
            }
        }
    }

    private static long heapBytesOf(@Nullable MapEntry entry) {
        return entry == null || entry.isRemoval()
                ? 0
                : ENTRY_BYTES + entry.name().length() + SavedValues.heapBytesOf(entry.value());
    }
}
