package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the rules have said of each cell, for each kind of NPC, so that a search or a line of sight to a waypoint
 * reads one array. The NPCs of a kind have the same level, size, terrains and flight.
 */
final class StepCache {
    /** The entries of one kind, in a page for each chunk. An entry is 0 until it is known. */
    static final class Table {
        private final int z;
        private final Long2ObjectOpenHashMap<short[]> pages = new Long2ObjectOpenHashMap<>();

        // The last page is remembered, because neighbouring cells are read one after another.
        private short @Nullable [] recent;
        private int recentX;
        private int recentY;

        private Table(int z) {
            this.z = z;
        }

        int get(int x, int y) {
            int chunkX = x >> ChunkPos.SHIFT;
            int chunkY = y >> ChunkPos.SHIFT;
            if (recent == null || chunkX != recentX || chunkY != recentY) {
                recent = pages.get(keyOf(chunkX, chunkY));
                recentX = chunkX;
                recentY = chunkY;
            }
            return recent == null ? 0 : recent[ChunkPos.cellIndex(x, y)];
        }

        void put(int x, int y, int entry) {
            long key = keyOf(x >> ChunkPos.SHIFT, y >> ChunkPos.SHIFT);
            pages.computeIfAbsent(key, unused -> new short[ChunkPos.CELLS])[ChunkPos.cellIndex(x, y)] = (short) entry;
        }

        /** The steps at the border of a chunk depend on its neighbours, so their pages go too. */
        private void dropAround(long chunkKey) {
            if (ChunkPos.zOf(chunkKey) == z) {
                for (int dy = -1; dy <= 1; dy++) {
                    for (int dx = -1; dx <= 1; dx++) {
                        pages.remove(keyOf(ChunkPos.xOf(chunkKey) + dx, ChunkPos.yOf(chunkKey) + dy));
                    }
                }
                recent = null;
            }
        }

        /** Unlike the key of a chunk, it holds any coordinates, as the goal of an order may have. */
        private static long keyOf(int chunkX, int chunkY) {
            return (long) chunkY << Integer.SIZE | Integer.toUnsignedLong(chunkX);
        }
    }

    private final MapState state;
    private final Long2ObjectOpenHashMap<Table> byKind = new Long2ObjectOpenHashMap<>();
    private long levelsVersion;

    StepCache(MapState state) {
        this.state = state;
    }

    Table tableFor(Body body) {
        long kind = (long) body.z() << Integer.SIZE
                | (long) body.terrains() << Byte.SIZE
                | (long) body.sizeCells() << 1
                | (body.flying() ? 1 : 0);
        Table table = byKind.get(kind);
        if (table == null) {
            table = new Table(body.z());
            byKind.put(kind, table);
        }
        return table;
    }

    /** Forgets all that the changes to the map since the last call may have made untrue. */
    void catchUp() {
        if (levelsVersion != state.levels().version()) {
            levelsVersion = state.levels().version();
            byKind.clear();
        }
        state.cells().takeChangedChunks(key -> byKind.values().forEach(table -> table.dropAround(key)));
    }
}
