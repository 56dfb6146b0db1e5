package dev.terrace.sim.internal.cells;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All objects of a map, by id and by place. */
public final class MapObjects {
    private final Int2ObjectOpenHashMap<Sited> byId = new Int2ObjectOpenHashMap<>();
    private final ObjectGrid all = new ObjectGrid();

    // Every step asks for these, and must not pay for the scenery.
    private final ObjectGrid sensors = new ObjectGrid();
    private long version;

    public @Nullable Sited get(int id) {
        return byId.get(id);
    }

    /** Adds an object whose id is not in use. */
    public void add(Sited sited) {
        byId.put(sited.id(), sited);
        all.add(sited);
        if (isSensor(sited)) {
            sensors.add(sited);
        }
        version++;
    }

    public void remove(Sited sited) {
        byId.remove(sited.id());
        all.remove(sited);
        if (isSensor(sited)) {
            sensors.remove(sited);
        }
        version++;
    }

    /** Those that touch a chunk, by id. The caller must neither change nor keep the list. */
    public List<Sited> in(long chunkKey) {
        return all.in(chunkKey);
    }

    /** The portals, plates and triggers under a footprint, in a fixed order. */
    public List<Sited> sensorsUnder(CellBox footprint, int z) {
        List<Sited> found = new ArrayList<>();
        ChunkRange.around(footprint, 0, z, z).forEachKey(key -> {
            for (Sited sited : sensors.in(key)) {
                if (sited.cells().intersects(footprint) && !found.contains(sited)) {
                    found.add(sited);
                }
            }
        });
        return found;
    }

    public long version() {
        return version;
    }

    private static boolean isSensor(Sited sited) {
        Role role = sited.object().role();
        return role instanceof Role.Portal || role instanceof Role.Plate || role instanceof Role.Trigger;
    }
}
