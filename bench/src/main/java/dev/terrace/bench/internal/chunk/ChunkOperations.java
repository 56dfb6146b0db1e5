package dev.terrace.bench.internal.chunk;

import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.render.internal.mesh.MeshContext;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The operations that JMH times, on a chunk of 3,072 tiles. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class ChunkOperations {
    private static final ChunkPos POS = new ChunkPos(0, 0, 0);

    private final Chunk chunk = SampleMap.chunk(POS);
    private final PackedChunk packed = PackedChunk.of(chunk);
    private final Alone around = new Alone(SampleMap.level(), SampleMap.types());
    private final Mesher mesher = new Mesher();

    /** Encodes, hashes and compresses. */
    @Benchmark
    public PackedChunk pack() {
        return PackedChunk.of(chunk);
    }

    /** Decompresses, checks the hash and decodes. */
    @Benchmark
    public Chunk unpack() {
        return packed.unpack();
    }

    @Benchmark
    public int mesh() {
        Mesh mesh = mesher.mesh(POS, chunk, around.only(), around, MeshStyle.inPlay(ViewMode.TOP));
        int quads = mesh.size();
        mesher.release(mesh);
        return quads;
    }

    int packedBytes() {
        return packed.body().length;
    }

    private record Alone(Level only, TileTypes types) implements MeshContext {
        @Override
        public @Nullable Level level(int z) {
            return z == only.z() ? only : null;
        }

        @Override
        public @Nullable Chunk chunk(int chunkX, int chunkY, int z) {
            return null;
        }
    }
}
