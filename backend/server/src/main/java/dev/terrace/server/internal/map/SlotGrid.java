package dev.terrace.server.internal.map;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;

/** Numbered things by the chunk that they stand in. Their places lie side by side, so a search reads little memory. */
final class SlotGrid {
    private static final int NUMBERS_PER_THING = 3;

    /** The x, y and slot of each thing in one chunk, and the same of only those that have changed. */
    private record Bucket(IntArrayList all, IntArrayList stirred) {}

    private final Long2ObjectOpenHashMap<Bucket> byChunk = new Long2ObjectOpenHashMap<>();
    private int lowestZ = Integer.MAX_VALUE;
    private int highestZ = Integer.MIN_VALUE;

    void add(int slot, int x, int y, int z, boolean stirred) {
        lowestZ = Math.min(lowestZ, z);
        highestZ = Math.max(highestZ, z);
        Bucket bucket = byChunk.computeIfAbsent(
                ChunkPos.keyContaining(x, y, z), unused -> new Bucket(new IntArrayList(), new IntArrayList()));
        add(bucket.all(), slot, x, y);
        if (stirred) {
            add(bucket.stirred(), slot, x, y);
        }
    }

    /** Keeps the lists of the chunks that had anything, as they will again. */
    void clear() {
        byChunk.values().removeIf(bucket -> bucket.all().isEmpty());
        for (Bucket bucket : byChunk.values()) {
            bucket.all().clear();
            bucket.stirred().clear();
        }
        lowestZ = Integer.MAX_VALUE;
        highestZ = Integer.MIN_VALUE;
    }

    /** Adds to {@code found} the slots within a radius, on the levels that sight reaches, that are not to be passed over. */
    void search(CellPos middle, int radiusCells, boolean stirredOnly, SlotSet passOver, IntArrayList found) {
        int x = middle.x();
        int y = middle.y();
        int top = Math.min(highestZ, middle.z() + SimLimits.MAX_DEPTH_LEVELS);
        for (int z = Math.max(lowestZ, middle.z() - SimLimits.MAX_DEPTH_LEVELS); z <= top; z++) {
            for (int row = (y - radiusCells) >> ChunkPos.SHIFT; row <= (y + radiusCells) >> ChunkPos.SHIFT; row++) {
                for (int column = (x - radiusCells) >> ChunkPos.SHIFT;
                        column <= (x + radiusCells) >> ChunkPos.SHIFT;
                        column++) {
                    Bucket bucket = byChunk.get(ChunkPos.key(column, row, z));
                    if (bucket != null) {
                        search(stirredOnly ? bucket.stirred() : bucket.all(), x, y, radiusCells, passOver, found);
                    }
                }
            }
        }
    }

    private static void add(IntArrayList things, int slot, int x, int y) {
        things.add(x);
        things.add(y);
        things.add(slot);
    }

    private static void search(
            IntArrayList things, int x, int y, int radiusCells, SlotSet passOver, IntArrayList found) {
        int[] numbers = things.elements();
        for (int i = 0, end = things.size(); i < end; i += NUMBERS_PER_THING) {
            int dx = numbers[i] - x;
            int dy = numbers[i + 1] - y;
            int slot = numbers[i + 2];
            int beyond = dx * dx + dy * dy - radiusCells * radiusCells - 1;
            // One sign test, which is rarely met. As two branches, neither could be predicted.
            if ((beyond & (passOver.count(slot) - 1)) < 0) {
                found.add(slot);
            }
        }
    }
}
