package dev.terrace.world.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** Passes every call on to another map, so that a view of it need override only what it changes. */
public abstract class ForwardingMapSource implements MapSource {
    private final MapSource source;

    protected ForwardingMapSource(MapSource source) {
        this.source = source;
    }

    @Override
    public MapDefinition definition() {
        return source.definition();
    }

    @Override
    public List<MapObject> objects() {
        return source.objects();
    }

    @Override
    public List<ChunkPos> chunkPositions(int z) {
        return source.chunkPositions(z);
    }

    @Override
    public Chunk chunk(ChunkPos pos) {
        return source.chunk(pos);
    }

    @Override
    public boolean isStored(ChunkPos pos) {
        return source.isStored(pos);
    }

    @Override
    public byte[] asset(ContentHash hash) {
        return source.asset(hash);
    }
}
