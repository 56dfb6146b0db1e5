package dev.terrace.server.internal.disclosure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.internal.MaskedChunk;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the masks against the plain rule, which copies each seen cell into a chunk of the player's own. */
class ChunkMemoryTest {
    private static final ChunkPos POS = new ChunkPos(-1, 2, 0);
    private static final TileCatalog TYPES = new TileCatalog(List.of(
            TileType.of("grass", null, Traits.GROUND),
            TileType.of("wall", null, Traits.WALL),
            TileType.of("flower", null, Traits.NONE)));
    private static final List<TileStack> STACKS = List.of(
            TileStack.EMPTY,
            TileStack.of("grass"),
            TileStack.of("wall"),
            TileStack.of("flower"),
            TileStack.of(Tile.of("grass"), Tile.of("flower")));
    private static final Level LEVEL = Level.of(
            0,
            Grid.of(32, 32),
            List.of(
                    Layer.of(0, "ground"),
                    Layer.of(1, "secrets").withVisible(false),
                    Layer.of(2, "blocks").withSolid(true),
                    Layer.of(7, "plants")));
    private static final PlayerLayers LAYERS = new PlayerLayers(LEVEL, TYPES);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itRemembersWhatACopyWouldThroughEditsAndRestarts(int seed) {
        Random random = new Random(seed);
        ChunkVersion real = ChunkVersion.of(POS, null).with(edits(random, 1500));
        ChunkMemory memory = new ChunkMemory(POS, Fog.SIGHT, null);
        PackedMemory saved = null;
        Chunk plain = Chunk.EMPTY;
        MaskedChunk sent = MaskedChunk.EMPTY;
        Chunk client = Chunk.EMPTY;
        for (int round = 0; round < 60; round++) {
            switch (random.nextInt(10)) {
                case 0, 1, 2 -> real = real.with(edits(random, random.nextInt(60)));
                case 3 -> memory = new ChunkMemory(POS, Fog.SIGHT, saved);
                case 4 -> memory = new ChunkMemory(POS, Fog.SIGHT, PackedMemory.of(PackedChunk.of(plain)));
                default -> {}
            }
            CellMask whole = box(random);
            CellMask floors = random.nextInt(3) == 0 ? box(random).without(whole) : CellMask.NONE;
            Chunk before = plain;
            plain = seeByCopying(plain, real.chunk(), whole, floors);
            boolean wasSeen = memory.isSeen();

            boolean learnt = memory.see(real, whole, floors, LEVEL, TYPES);

            saved = learnt ? memory.packed() : saved;
            MaskedChunk shown = memory.tilesForPlayers(LAYERS);
            client = client.with(sent.changesTo(shown));
            sent = shown;
            assertThat(memory.tiles().toChunk()).as("round %d", round).isEqualTo(plain);
            assertThat(learnt).isEqualTo(!plain.equals(before) || wasSeen != memory.isSeen());
            assertThat(client)
                    .isEqualTo(ChunkVersion.pack(POS, plain)
                            .forPlayers(LAYERS, 0, CellMask.ALL)
                            .chunk());
        }
    }

    @Test
    void theFogCircleHoldsTheCellsWithin1000Units() {
        for (int chunk = 0; chunk < 9; chunk++) {
            ChunkPos pos = new ChunkPos(chunk % 3 - 2, chunk / 3 - 1, 0);

            assertThat(FogCircle.cellsIn(pos.x(), pos.y(), -7, 30)).isEqualTo(CellMask.ofCells(cell -> {
                int dx = 32 * (pos.cell(cell).x() + 7);
                int dy = 32 * (pos.cell(cell).y() - 30);
                return dx * dx + dy * dy <= 1000 * 1000;
            }));
        }
    }

    private static Chunk seeByCopying(Chunk known, Chunk real, CellMask whole, CellMask floors) {
        List<CellChange> changes = new ArrayList<>();
        for (Layer layer : LEVEL.layers()) {
            for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
                TileStack now = real.get(layer.id(), cell);
                if (whole.contains(cell)) {
                    changes.add(new CellChange(layer.id(), cell, now));
                } else if (floors.contains(cell)
                        && !layer.solid()
                        && !undersideOf(now).equals(undersideOf(known.get(layer.id(), cell)))) {
                    changes.add(new CellChange(layer.id(), cell, undersideOf(now)));
                }
            }
        }
        return known.with(changes);
    }

    private static TileStack undersideOf(TileStack stack) {
        return new TileStack(stack.tiles().stream()
                .filter(tile -> !tile.type().equals("flower"))
                .toList());
    }

    /** They lie in the top half, as the boxes do, so that the two often meet. */
    private static List<CellChange> edits(Random random, int count) {
        return Stream.generate(() -> new CellChange(
                        LEVEL.layers()
                                .get(random.nextInt(LEVEL.layers().size()))
                                .id(),
                        random.nextInt(ChunkPos.CELLS / 2),
                        STACKS.get(random.nextInt(STACKS.size()))))
                .limit(count)
                .toList();
    }

    private static CellMask box(Random random) {
        long[] rows = new long[random.nextInt(1, 10)];
        Arrays.fill(rows, (1L << random.nextInt(1, 16)) - 1);
        return CellMask.ofBlock(rows, random.nextInt(-4, 32), random.nextInt(-4, 16));
    }
}
