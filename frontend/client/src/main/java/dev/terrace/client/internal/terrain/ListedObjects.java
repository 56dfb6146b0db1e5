package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.map.MapObject;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The objects of an editor's whole map, as they were authored, and what play has made of them. Frame thread only. */
public final class ListedObjects {
    private record Charge(int objectId, boolean inPlay) {}

    private final Map<Integer, MapObject> byId = new HashMap<>();
    private final Map<Integer, Optional<MapObject>> changedInPlay = new TreeMap<>();
    private final MemoryCharges<Object> charges;
    private boolean complete;
    private long version;

    ListedObjects(MemoryCharges<Object> charges) {
        this.charges = charges;
    }

    public Map<Integer, MapObject> byId() {
        return Collections.unmodifiableMap(byId);
    }

    /** By id, what players find of those that play has left otherwise than they were authored. */
    public Map<Integer, Optional<MapObject>> changedInPlay() {
        return Collections.unmodifiableMap(changedInPlay);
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
            charges.set(new Charge(object.getId(), false), MemoryBudget.bytesOf(object));
            forgetPlayOf(object.getId());
            byId.put(object.getId(), ObjectCodec.decode(object));
        }
        for (int id : list.getGoneList()) {
            charges.remove(new Charge(id, false));
            forgetPlayOf(id);
            byId.remove(id);
        }
        list.getInPlayList().forEach(this::readInPlay);
        complete = list.getComplete();
        version++;
    }

    private void readInPlay(Wire.SetInPlay wire) {
        int id = wire.getId();
        MapObject authored = byId.get(id);
        MapObject played = EditCodec.decode(wire).object();
        if (authored == null || authored.equals(played)) {
            forgetPlayOf(id);
        } else {
            charges.set(new Charge(id, true), MemoryBudget.bytesOf(wire.getObject()));
            changedInPlay.put(id, Optional.ofNullable(played));
        }
    }

    private void forgetPlayOf(int id) {
        if (changedInPlay.remove(id) != null) {
            charges.remove(new Charge(id, true));
        }
    }
}
