package dev.terrace.server.internal.map;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** Numbered things by the chunk that they stand in. Their places lie side by side, so a search reads little memory. */
final class SlotGrid {
    private static final int NUMBERS_PER_THING = 3;

    private final Long2ObjectOpenHashMap<IntArrayList> byChunk = new Long2ObjectOpenHashMap<>();
    private int lowestZ = Integer.MAX_VALUE;
    private int highestZ = Integer.MIN_VALUE;

    void add(int slot, int x, int y, int z) {
        lowestZ = Math.min(lowestZ, z);
        highestZ = Math.max(highestZ, z);
        IntArrayList chunk = byChunk.computeIfAbsent(ChunkPos.keyContaining(x, y, z), unused -> new IntArrayList());
        chunk.add(x);
        chunk.add(y);
        chunk.add(slot);
    }

    /** Keeps the lists of the chunks that had anything, as they will again. */
    void clear() {
        byChunk.values().removeIf(IntArrayList::isEmpty);
        byChunk.values().forEach(IntArrayList::clear);
        lowestZ = Integer.MAX_VALUE;
        highestZ = Integer.MIN_VALUE;
    }

    /** Gives those within a radius, on the levels that sight reaches, unless they are in {@code passOver}. */
    void search(CellPos middle, int radiusCells, BitSet passOver, IntConsumer found) {
        int x = middle.x();
        int y = middle.y();
        int top = Math.min(highestZ, middle.z() + SimLimits.MAX_DEPTH_LEVELS);
        for (int z = Math.max(lowestZ, middle.z() - SimLimits.MAX_DEPTH_LEVELS); z <= top; z++) {
            for (int row = (y - radiusCells) >> ChunkPos.SHIFT; row <= (y + radiusCells) >> ChunkPos.SHIFT; row++) {
                for (int column = (x - radiusCells) >> ChunkPos.SHIFT;
                        column <= (x + radiusCells) >> ChunkPos.SHIFT;
                        column++) {
                    IntArrayList chunk = byChunk.get(ChunkPos.key(column, row, z));
                    if (chunk != null) {
                        search(chunk, middle, radiusCells, passOver, found);
                    }
                }
            }
        }
    }

    private static void search(
            IntArrayList chunk, CellPos middle, int radiusCells, BitSet passOver, IntConsumer found) {
        int[] numbers = chunk.elements();
        for (int i = 0; i < chunk.size(); i += NUMBERS_PER_THING) {
            int dx = numbers[i] - middle.x();
            int dy = numbers[i + 1] - middle.y();
            int slot = numbers[i + 2];
            if (dx * dx + dy * dy <= radiusCells * radiusCells && !passOver.get(slot)) {
                found.accept(slot);
            }
        }
    }
}
