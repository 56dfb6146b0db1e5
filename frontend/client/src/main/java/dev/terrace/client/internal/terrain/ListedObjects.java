package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.MapObject;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The objects of an editor's whole map, as they were authored. Frame thread only. */
public final class ListedObjects {
    private record Charge(int objectId) {}

    private final Map<Integer, MapObject> byId = new HashMap<>();
    private final MemoryCharges<Object> charges;
    private boolean complete;
    private long version;

    ListedObjects(MemoryCharges<Object> charges) {
        this.charges = charges;
    }

    public Map<Integer, MapObject> byId() {
        return Collections.unmodifiableMap(byId);
    }

    /** Whether all have come. They never do on a map with too many. */
    public boolean isComplete() {
        return complete;
    }

    /** Grows whenever they may have changed. */
    public long version() {
        return version;
    }

    void read(Wire.BuildNews.ObjectList list) {
        for (Wire.MapObject object : list.getPutList()) {
            charges.set(new Charge(object.getId()), MemoryBudget.bytesOf(object));
            byId.put(object.getId(), ObjectCodec.decode(object));
        }
        for (int id : list.getGoneList()) {
            charges.remove(new Charge(id));
            byId.remove(id);
        }
        complete = list.getComplete();
        version++;
    }
}
