package dev.terrace.world.chunk;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a chunk: a palette of distinct stacks, and for each cell an index into it. The palette is in the order
 * of first use and has no unused entry, so equal content has one representation.
 */
public final class ChunkLayer {
    private final int id;
    private final List<TileStack> palette;
    private final short[] indices;

    private ChunkLayer(int id, List<TileStack> palette, short[] indices) {
        this.id = WorldLimits.checkRange("a layer's id", id, 0, Integer.MAX_VALUE);
        this.palette = List.copyOf(palette);
        this.indices = indices;
    }

    /** Creates a layer from a function that gives the stack of each cell. Cells are numbered row by row. */
    public static ChunkLayer of(int id, IntFunction<TileStack> cells) {
        List<TileStack> palette = new ArrayList<>();
        Object2IntOpenHashMap<TileStack> known = new Object2IntOpenHashMap<>(64);
        short[] indices = new short[ChunkPos.CELLS];
        TileStack last = null;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            // Most cells are like the one before, which spares the look-up.
            TileStack stack = cells.apply(cell);
            indices[cell] =
                    last != null && stack.equals(last) ? indices[cell - 1] : (short) indexOf(stack, palette, known);
            last = stack;
        }
        return new ChunkLayer(id, palette, indices);
    }

    /**
     * Creates a layer from a number for each cell, and a function that gives the stack for a number. That function is
     * called only once for each number, so this is faster than {@link #of(int, IntFunction)}.
     */
    public static ChunkLayer of(int id, int[] numbers, IntFunction<TileStack> meaning) {
        List<TileStack> palette = new ArrayList<>();
        Object2IntOpenHashMap<TileStack> byStack = new Object2IntOpenHashMap<>(256);
        Int2IntOpenHashMap byNumber = new Int2IntOpenHashMap(256, Hash.VERY_FAST_LOAD_FACTOR);
        short[] indices = new short[ChunkPos.CELLS];
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int index = byNumber.getOrDefault(numbers[cell], -1);
            if (index < 0) {
                index = indexOf(meaning.apply(numbers[cell]), palette, byStack);
                byNumber.put(numbers[cell], index);
            }
            indices[cell] = (short) index;
        }
        return new ChunkLayer(id, palette, indices);
    }

    private static int indexOf(TileStack stack, List<TileStack> palette, Object2IntOpenHashMap<TileStack> known) {
        int index = known.getOrDefault(stack, palette.size());
        if (index == palette.size()) {
            known.put(stack, index);
            palette.add(stack);
        }
        return index;
    }

    /** The id of the level's layer that this is a part of. */
    public int id() {
        return id;
    }

    public List<TileStack> palette() {
        return palette;
    }

    public int paletteIndex(int cell) {
        return indices[cell];
    }

    public TileStack get(int cell) {
        return palette.get(indices[cell]);
    }

    public boolean isEmpty() {
        return palette.size() == 1 && palette.get(0).isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChunkLayer layer
                && id == layer.id
                && Arrays.equals(indices, layer.indices)
                && palette.equals(layer.palette);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, palette, Arrays.hashCode(indices));
    }
}
