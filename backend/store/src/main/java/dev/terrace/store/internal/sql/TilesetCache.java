package dev.terrace.store.internal.sql;

import dev.terrace.world.ContentHash;
import dev.terrace.world.map.Tileset;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The versions of tilesets that have been read, so that all maps share their tile types. Any thread may use it. */
public final class TilesetCache {
    private static final int PURGE_ABOVE_ENTRIES = 1024;

    private final Map<ContentHash, SoftReference<Tileset>> byHash = new ConcurrentHashMap<>();

    Tileset get(ContentHash hash, Supplier<Tileset> read) {
        SoftReference<Tileset> known = byHash.get(hash);
        Tileset tileset = known == null ? null : known.get();
        if (tileset == null) {
            tileset = read.get();
            put(hash, tileset);
        }
        return tileset;
    }

    void put(ContentHash hash, Tileset tileset) {
        if (byHash.size() > PURGE_ABOVE_ENTRIES) {
            byHash.values().removeIf(reference -> reference.refersTo(null));
        }
        byHash.put(hash, new SoftReference<>(tileset));
    }
}
