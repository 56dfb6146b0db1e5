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
    private List<Tileset> all = List.of();
    private long requestedReads;
    private long takenRead;

    public WorldTilesets(Loader loader, List<Tileset> stored) {
        this.loader = loader;
        take(stored);
    }

    /** By name. It is the same list until a tileset changes. */
    public List<Tileset> all() {
        return all;
    }

    /** The tileset that has a type of this name, or null. */
    public @Nullable Tileset holding(String tileType) {
        String name = Tileset.nameOf(tileType);
        Tileset tileset = name == null ? null : byName.get(name);
        return tileset == null || tileset.tiles().find(tileType) == null ? null : tileset;
    }

    /** Reads them again, on a worker. */
    public void refresh() {
        refresh(() -> {});
    }

    /** The same, after which it runs {@code then}, whether or not they could be read. */
    public void refresh(Runnable then) {
        long read = ++requestedReads;
        loader.load(
                WorldStore::tilesets,
                stored -> {
                    if (read > takenRead) {
                        takenRead = read;
                        take(stored);
                    }
                    then.run();
                },
                failure -> {
                    LOG.warn("The tilesets cannot be read, so the known ones stay: {}", failure.getMessage());
                    then.run();
                });
    }

    private void take(List<Tileset> stored) {
        Map<String, Tileset> read = new TreeMap<>();
        stored.forEach(tileset -> read.put(tileset.name(), tileset));
        if (!read.equals(byName)) {
            byName = read;
            all = List.copyOf(read.values());
        }
    }
}
