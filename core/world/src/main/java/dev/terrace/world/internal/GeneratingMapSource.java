package dev.terrace.world.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored map as players find it. Where no chunk is stored, the map's generator makes one, if the map has a generator.
 */
public class GeneratingMapSource implements MapSource {
    private final MapSource stored;
    private final @Nullable ChunkGenerator generator;

    public GeneratingMapSource(MapSource stored, @Nullable ChunkGenerator generator) {
        this.stored = stored;
        this.generator = generator;
    }

    @Override
    public final MapDefinition definition() {
        return stored.definition();
    }

    @Override
    public final List<MapObject> objects() {
        return stored.objects();
    }

    @Override
    public List<ChunkPos> chunkPositions(int z) {
        return stored.chunkPositions(z);
    }

    @Override
    public final Chunk chunk(ChunkPos pos) {
        return generator != null && !stored.isStored(pos) ? generator.generate(pos) : stored.chunk(pos);
    }

    @Override
    public final byte[] asset(ContentHash hash) {
        return stored.asset(hash);
    }
}
