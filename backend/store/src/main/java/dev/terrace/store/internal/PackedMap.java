package dev.terrace.store.internal;

import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;

/** A whole map in memory, with its chunks compressed. It is what a generated instance starts from. */
public record PackedMap(MapDefinition definition, List<MapObject> objects, Map<ChunkPos, PackedChunk> chunks) {
    public PackedMap {
        objects = List.copyOf(objects);
        chunks = Map.copyOf(chunks);
    }
}
