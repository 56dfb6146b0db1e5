package dev.terrace.client.internal.terrain;

import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The levels and tile types that the server has sent of the present map. Workers read them too. */
public final class KnownDefinitions implements TileTypes {
    // Replaced whole, so that any thread may read it without boxing or a lock.
    private volatile Int2ObjectOpenHashMap<Level> levels = new Int2ObjectOpenHashMap<>();

    private final Map<String, TileType> types = new ConcurrentHashMap<>();

    private long version;
    private long typesVersion;

    /** Grows whenever a level or a type is added or replaced. Frame thread only. */
    public long version() {
        return version;
    }

    /** Grows whenever a tile type is added, replaced or removed. Frame thread only. */
    public long typesVersion() {
        return typesVersion;
    }

    public @Nullable Level level(int z) {
        return levels.get(z);
    }

    @Override
    public @Nullable TileType find(String name) {
        return types.get(name);
    }

    /** In no order. */
    public Collection<Level> levels() {
        return Collections.unmodifiableCollection(levels.values());
    }

    /** In no order. */
    public Collection<TileType> types() {
        return Collections.unmodifiableCollection(types.values());
    }

    void removeLevel(int z) {
        Int2ObjectOpenHashMap<Level> next = levels.clone();
        next.remove(z);
        levels = next;
        version++;
    }

    void put(Level level) {
        Int2ObjectOpenHashMap<Level> next = levels.clone();
        next.put(level.z(), level);
        levels = next;
        version++;
    }

    /** Returns whether it took the place of another. */
    boolean put(TileType type) {
        version++;
        typesVersion++;
        return types.put(type.name(), type) != null;
    }

    void removeType(String name) {
        version++;
        typesVersion++;
        types.remove(name);
    }

    void clear() {
        version++;
        levels = new Int2ObjectOpenHashMap<>();
        types.clear();
        typesVersion++;
    }
}
