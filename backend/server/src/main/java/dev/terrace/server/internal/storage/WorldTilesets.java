package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.map.Tileset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The world's tilesets as they were last read from the store. Tick thread only. */
public final class WorldTilesets {
    private static final Logger LOG = LoggerFactory.getLogger(WorldTilesets.class);

    private final Loader loader;
    private Map<String, Tileset> byName = Map.of();
    private long requestedReads;

    public WorldTilesets(Loader loader, List<Tileset> stored) {
        this.loader = loader;
        take(stored);
    }

    public List<Tileset> all() {
        return List.copyOf(byName.values());
    }

    /** The tileset that has a type of this name, or null. */
    public @Nullable Tileset holding(String tileType) {
        String name = Tileset.nameOf(tileType);
        Tileset tileset = name == null ? null : byName.get(name);
        return tileset == null || tileset.tiles().find(tileType) == null ? null : tileset;
    }

    /** Reads them again, on a worker. */
    public void refresh() {
        long read = ++requestedReads;
        loader.load(
                WorldStore::tilesets,
                stored -> {
                    if (read == requestedReads) {
                        take(stored);
                    }
                },
                failure -> LOG.warn("The tilesets cannot be read, so the known ones stay: {}", failure.getMessage()));
    }

    private void take(List<Tileset> stored) {
        byName = new TreeMap<>();
        stored.forEach(tileset -> byName.put(tileset.name(), tileset));
    }
}
