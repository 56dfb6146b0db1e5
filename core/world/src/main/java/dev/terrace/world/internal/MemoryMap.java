package dev.terrace.world.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole map in memory, for small maps that are built in code. */
public final class MemoryMap implements MapSink, MapSource {
    private final Map<ChunkPos, Chunk> chunks = new HashMap<>();
    private final Map<ContentHash, byte[]> assets = new LinkedHashMap<>();
    private @Nullable MapDefinition definition;
    private List<MapObject> objects = List.of();

    /** Sets cells, in order, and keeps the rest of their chunks. */
    public void set(List<Edit.Cell> cells) {
        EditExpander.byChunk(cells)
                .forEach((pos, changes) -> putChunk(pos, chunk(pos).with(changes)));
    }

    public void copyTo(MapSink sink) {
        assets.values().forEach(sink::putAsset);
        chunks.forEach(sink::putChunk);
        sink.finish(definition(), objects);
    }

    @Override
    public ContentHash putAsset(byte[] png) {
        ContentHash hash = ContentHash.of(png);
        assets.put(hash, png);
        return hash;
    }

    @Override
    public void putChunk(ChunkPos pos, Chunk chunk) {
        if (chunk.isEmpty()) {
            chunks.remove(pos);
        } else {
            chunks.put(pos, chunk);
        }
    }

    @Override
    public void finish(MapDefinition map, List<MapObject> objects) {
        this.definition = map;
        this.objects =
                objects.stream().sorted(Comparator.comparingInt(MapObject::id)).toList();
    }

    @Override
    public MapDefinition definition() {
        return requireNonNull(definition, "the map is not finished");
    }

    @Override
    public List<MapObject> objects() {
        return objects;
    }

    @Override
    public List<ChunkPos> chunkPositions(int z) {
        return chunks.keySet().stream()
                .filter(pos -> pos.z() == z)
                .sorted(Comparator.comparingInt(ChunkPos::y).thenComparingInt(ChunkPos::x))
                .toList();
    }

    @Override
    public Chunk chunk(ChunkPos pos) {
        return chunks.getOrDefault(pos, Chunk.EMPTY);
    }

    @Override
    public byte[] asset(ContentHash hash) {
        byte[] png = assets.get(hash);
        if (png == null) {
            throw new TerraceException("the image " + hash + " is missing");
        }
        return png;
    }
}
