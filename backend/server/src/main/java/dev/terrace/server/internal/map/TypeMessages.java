package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.TileCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A map's tile types, numbered, so that a bit can say that a client has one, and each encoded once. */
public final class TypeMessages {
    private final List<TileType> types;
    private final Object2IntOpenHashMap<String> indices = new Object2IntOpenHashMap<>();
    private final Map<Integer, byte[]> messages = new ConcurrentHashMap<>();

    TypeMessages(TileCatalog catalog) {
        types = catalog.types();
        indices.defaultReturnValue(-1);
        types.forEach(type -> indices.put(type.name(), indices.size()));
    }

    /** Its number, or -1 if the map has no such type. */
    public int indexOf(String name) {
        return indices.getInt(name);
    }

    public int size() {
        return types.size();
    }

    public TileType type(int index) {
        return types.get(index);
    }

    public byte[] message(int index) {
        return messages.computeIfAbsent(
                index, key -> BulkStream.frame(Wire.Bulk.newBuilder().setTileType(TileCodec.encode(type(key)))));
    }
}
