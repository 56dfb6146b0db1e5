package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The objects that the player has seen nearby, each as it was last seen. Frame thread only. */
public final class KnownObjects {
    private final Map<Integer, MapObject> byId = new TreeMap<>();
    private final Long2ObjectOpenHashMap<BitSet> closedDoors = new Long2ObjectOpenHashMap<>();
    private final MemoryCharges<Integer> charges;
    private List<MapObject> all = List.of();
    private long version;
    private boolean changed;

    KnownObjects(MemoryBudget budget) {
        charges = new MemoryCharges<>(budget, "objects");
    }

    /** By ascending id. */
    public List<MapObject> all() {
        return all;
    }

    public @Nullable MapObject find(int id) {
        return byId.get(id);
    }

    /** Grows whenever one is added, changed or removed. */
    public long version() {
        return version;
    }

    boolean isClosedDoor(long chunkKey, int cell) {
        BitSet doors = closedDoors.get(chunkKey);
        return doors != null && doors.get(cell);
    }

    void put(MapObject object, long heapBytes) {
        charges.set(object.id(), heapBytes + (object.role() instanceof Role.Door ? bytesOfDoor(object) : 0));
        byId.put(object.id(), object);
        changed = true;
    }

    void remove(int id) {
        charges.remove(id);
        changed |= byId.remove(id) != null;
    }

    void clear() {
        byId.clear();
        charges.clear();
        changed = true;
    }

    void publish() {
        if (!changed) {
            return;
        }
        changed = false;
        version++;
        all = List.copyOf(byId.values());
        closedDoors.clear();
        for (MapObject object : all) {
            if (object.role() instanceof Role.Door door && !door.open()) {
                markClosed(object.placement().cells(), object.placement().z());
            }
        }
    }

    /** A door costs memory in each chunk that it touches, because its cells are marked there. */
    private static long bytesOfDoor(MapObject door) {
        CellBox cells = door.placement().cells();
        long chunks = ((cells.widthCells() >> ChunkPos.SHIFT) + 2) * ((cells.heightCells() >> ChunkPos.SHIFT) + 2);
        return chunks * MemoryBudget.OVERHEAD_BYTES;
    }

    private void markClosed(CellBox cells, int z) {
        WorldLimits.checkRange(
                "a door's size in cells", cells.widthCells() * cells.heightCells(), 1, WorldLimits.MAX_CELLS_PER_EDIT);
        for (int y = cells.minY(); y <= cells.maxY(); y++) {
            for (int x = cells.minX(); x <= cells.maxX(); x++) {
                closedDoors
                        .computeIfAbsent(ChunkPos.keyContaining(x, y, z), key -> new BitSet())
                        .set(ChunkPos.cellIndex(x, y));
            }
        }
    }
}
