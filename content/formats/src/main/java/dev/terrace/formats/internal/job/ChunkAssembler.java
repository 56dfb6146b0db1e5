package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Builds the chunks of one level from its layers. */
final class ChunkAssembler {
    private final List<LayerCells> layers;
    private final List<Int2ObjectOpenHashMap<TileStack>> stacksByLayer = new ArrayList<>();

    /** This is keyed by identity, which is enough because a layer creates each distinct stack once. */
    private final IdentityHashMap<TileStack, Integer> sizeByStack = new IdentityHashMap<>();

    private final TileTypes types;
    private long tileCount;

    ChunkAssembler(List<LayerCells> layers, TileTypes types) {
        this.types = types;
        this.layers = layers;
        for (int i = 0; i < layers.size(); i++) {
            stacksByLayer.add(new Int2ObjectOpenHashMap<>(Map.of(0, TileStack.EMPTY)));
        }
    }

    /** The chunks that any layer reaches, row by row. */
    List<ChunkPos> positions(int z) {
        LongSet keys = new LongOpenHashSet();
        layers.forEach(layer -> keys.addAll(layer.grid().chunkKeys()));
        return SourceGrid.rowByRow(keys, z);
    }

    Chunk assemble(ChunkPos pos) {
        List<ChunkLayer> parts = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            LayerCells layer = layers.get(i);
            int[] values = layer.grid().chunk(ChunkPos.key(pos.x(), pos.y(), 0));
            if (values != null) {
                Int2ObjectOpenHashMap<TileStack> stacks = stacksByLayer.get(i);
                ChunkLayer part =
                        ChunkLayer.of(layer.layerId(), values, value -> stacks.computeIfAbsent(value, layer.meaning()));
                tileCount += tilesIn(part);
                parts.add(part);
            }
        }
        return new Chunk(parts);
    }

    long tileCount() {
        return tileCount;
    }

    private int tilesIn(ChunkLayer layer) {
        int[] sizes = new int[layer.palette().size()];
        Arrays.setAll(
                sizes, index -> sizeByStack.computeIfAbsent(layer.palette().get(index), this::tilesIn));
        int count = 0;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            count += sizes[layer.paletteIndex(cell)];
        }
        return count;
    }

    private int tilesIn(TileStack stack) {
        return MarkerTiles.without(stack, types).size();
    }
}
