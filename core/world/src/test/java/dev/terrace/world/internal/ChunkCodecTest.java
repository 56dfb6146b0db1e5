package dev.terrace.world.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChunkCodecTest {
    private static Chunk randomChunk(Random random) {
        int types = 1 + random.nextInt(random.nextBoolean() ? 4 : 900);
        List<CellChange> changes = new ArrayList<>();
        for (int left = random.nextInt(3000); left > 0; left--) {
            TileStack stack = TileStack.of(Tile.of("t/" + random.nextInt(types), random.nextInt(16)));
            if (random.nextInt(20) == 0) {
                stack = stack.plus(new Tile("é/top", 0, random.nextInt(99) - 49, -300, random.nextInt(256)));
            }
            changes.add(new CellChange(random.nextInt(3) * 200, random.nextInt(ChunkPos.CELLS), stack));
        }
        return Chunk.EMPTY.with(changes);
    }

    @Test
    void anyChunkSurvivesPacking() {
        for (int seed = 0; seed < 100; seed++) {
            Chunk chunk = randomChunk(new Random(seed));
            assertThat(PackedChunk.of(chunk).unpack()).as("seed %d", seed).isEqualTo(chunk);
        }
    }

    @Test
    void theHashDependsOnContentAndNotOnHistory() {
        CellChange grass = new CellChange(1, 5, TileStack.of("grass"));
        CellChange rock = new CellChange(0, 900, TileStack.of("rock"));
        Chunk direct = Chunk.EMPTY.with(List.of(grass, rock));
        Chunk roundabout = Chunk.EMPTY
                .with(List.of(rock, new CellChange(7, 0, TileStack.of("mud"))))
                .with(List.of(new CellChange(7, 0, TileStack.EMPTY), grass));

        assertThat(PackedChunk.of(roundabout).hash())
                .isEqualTo(PackedChunk.of(direct).hash());
        assertThat(PackedChunk.of(direct.with(List.of(new CellChange(1, 5, TileStack.of("moss")))))
                        .hash())
                .isNotEqualTo(PackedChunk.of(direct).hash());
    }

    @Test
    void theLayoutIsTheDocumentedOne() {
        Chunk chunk = new Chunk(List.of(ChunkLayer.of(3, cell -> TileStack.of(new Tile("a", 8, -2, 1, 128)))));

        assertThat(HexFormat.ofDelimiter(" ").formatHex(ChunkCodec.encode(chunk)))
                .isEqualTo("01 01 01 61 01 03 01 01 00 18 fe ff 01 00 80");
    }

    @Test
    void aTruncatedOrForeignBodyIsRefused() {
        PackedChunk packed = PackedChunk.of(randomChunk(new Random(1)));
        for (int length = 0; length < packed.body().length; length += 7) {
            PackedChunk cut = new PackedChunk(packed.hash(), Arrays.copyOf(packed.body(), length));
            assertThatThrownBy(cut::unpack).isInstanceOf(TerraceException.class);
        }
        PackedChunk foreign =
                new PackedChunk(packed.hash(), PackedChunk.of(Chunk.EMPTY).body());
        assertThatThrownBy(foreign::unpack).hasMessage("its content does not match its hash");
    }

    @Test
    void damagedBytesGiveAChunkOrAClearError() {
        Random random = new Random(2);
        byte[] whole = ChunkCodec.encode(randomChunk(new Random(3)));
        int refused = 0;
        for (int attempt = 0; attempt < 500; attempt++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(ChunkCodec.decode(damaged).isEmpty()).isFalse();
            } catch (TerraceException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
