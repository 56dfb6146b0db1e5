package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.wall.WallCell;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A map's wall cells, each version encoded once, and which of them changed in this tick. */
public final class WallMessages {
    /** A version's message goes when neither the index nor any player's record holds the version. */
    private final Int2ObjectOpenHashMap<Map<WallCell, byte[]>> byLevel = new Int2ObjectOpenHashMap<>();

    private final List<SimEvent.WallsChanged> changes = new ArrayList<>();

    /** Any thread may call it. */
    public synchronized byte[] message(WallCell cell, int z) {
        return byLevel.computeIfAbsent(z, key -> new WeakHashMap<>())
                .computeIfAbsent(
                        cell, key -> BulkStream.frame(Wire.Bulk.newBuilder().setWallCell(WallCodec.encode(key, z))));
    }

    public List<SimEvent.WallsChanged> changes() {
        return changes;
    }
}
