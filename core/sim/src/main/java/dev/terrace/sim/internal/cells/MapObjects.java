package dev.terrace.sim.internal.cells;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds all objects of a map, and finds them by id or by place. */
public final class MapObjects {
    private final Int2ObjectOpenHashMap<IndexedObject> byId = new Int2ObjectOpenHashMap<>();
    private final ObjectChunkIndex all = new ObjectChunkIndex();

    // Portals, plates and triggers have an index of their own. Every step looks for them, and should not have to search
    // through the scenery.
    private final ObjectChunkIndex sensors = new ObjectChunkIndex();
    private final Map<Integer, IndexedObject> portals = new TreeMap<>();

    public @Nullable IndexedObject get(int id) {
        return byId.get(id);
    }

    /** Adds an object whose id is not in use. */
    public void add(IndexedObject indexed) {
        byId.put(indexed.id(), indexed);
        all.add(indexed);
        if (indexed.object().role() instanceof Role.Portal) {
            portals.put(indexed.id(), indexed);
        }
        if (isSensor(indexed)) {
            sensors.add(indexed);
        }
    }

    public void remove(IndexedObject indexed) {
        byId.remove(indexed.id());
        all.remove(indexed);
        portals.remove(indexed.id());
        if (isSensor(indexed)) {
            sensors.remove(indexed);
        }
    }

    /** The objects that touch a chunk, in ascending order of id. The caller must neither change nor keep the list. */
    public List<IndexedObject> in(long chunkKey) {
        return all.in(chunkKey);
    }

    /** The portals, plates and triggers under a footprint, in a fixed order. */
    public List<IndexedObject> sensorsUnder(CellBox footprint, int z) {
        if (sensors.isEmpty()) {
            return List.of();
        }
        List<IndexedObject> found = new ArrayList<>();
        ChunkRange.around(footprint, 0, z, z).forEachKey(key -> {
            for (IndexedObject indexed : sensors.in(key)) {
                if (indexed.cells().intersects(footprint) && !found.contains(indexed)) {
                    found.add(indexed);
                }
            }
        });
        return found;
    }

    /** All portals, in ascending order of id. The caller must not change the collection. */
    public Collection<IndexedObject> portals() {
        return portals.values();
    }

    public long version() {
        return all.version();
    }

    /** The {@link #version} of the last change that may have touched a chunk. */
    public long versionOf(long chunkKey) {
        return all.versionOf(chunkKey);
    }

    private static boolean isSensor(IndexedObject indexed) {
        Role role = indexed.object().role();
        return role instanceof Role.Portal || role instanceof Role.Plate || role instanceof Role.Trigger;
    }
}
