package dev.terrace.client.internal.terrain;

import dev.terrace.world.map.Level;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The levels and tile types that the server has sent of the present map. Workers read the types too. */
public final class Definitions implements TileTypes {
    private final Int2ObjectOpenHashMap<Level> levels = new Int2ObjectOpenHashMap<>();
    private final Map<String, TileType> types = new ConcurrentHashMap<>();

    /** Frame thread only. */
    public @Nullable Level level(int z) {
        return levels.get(z);
    }

    @Override
    public @Nullable TileType find(String name) {
        return types.get(name);
    }

    void put(Level level) {
        levels.put(level.z(), level);
    }

    /** Returns whether it took the place of another. */
    boolean put(TileType type) {
        return types.put(type.name(), type) != null;
    }

    void clear() {
        levels.clear();
        types.clear();
    }
}
