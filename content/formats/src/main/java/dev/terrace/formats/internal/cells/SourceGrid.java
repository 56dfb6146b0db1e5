package dev.terrace.formats.internal.cells;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a source, as a sparse grid of numbers. Each format gives the numbers its own meaning, but 0 always means
 * no tile.
 */
public final class SourceGrid {
    private static final int NO_BLOCK = -1;

    private final int[] zeros = new int[ChunkPos.SIDE_CELLS];
    private final CellStore store;
    private final Long2IntOpenHashMap blocks = new Long2IntOpenHashMap();

    SourceGrid(CellStore store) {
        this.store = store;
        blocks.defaultReturnValue(NO_BLOCK);
    }

    /** Starts to fill a rectangle. A rectangle that exceeds a limit is refused before any of its cells are read. */
    public Region region(long x, long y, int widthCells, int heightCells) {
        store.reserve((long) widthCells * heightCells);
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        for (long edge : new long[] {x, y, x + widthCells - 1, y + heightCells - 1}) {
            WorldLimits.checkRange("a cell's coordinate", edge, -max, max);
        }
        return new Region((int) x, (int) y, widthCells, heightCells);
    }

    /** The {@link ChunkPos#key}, at level 0, of each chunk with a number in it. */
    public LongSet chunkKeys() {
        return blocks.keySet();
    }

    /** The positions, on level {@code z}, of the chunks that have a number in them, row by row. */
    public List<ChunkPos> chunkPositions(int z) {
        return rowByRow(chunkKeys(), z);
    }

    /** The chunks on level {@code z} that have these keys at level 0, row by row. */
    public static List<ChunkPos> rowByRow(LongSet chunkKeys, int z) {
        return chunkKeys
                .longStream()
                .mapToObj(key -> new ChunkPos(ChunkPos.xOf(key), ChunkPos.yOf(key), z))
                .sorted(Comparator.comparingInt(ChunkPos::y).thenComparingInt(ChunkPos::x))
                .toList();
    }

    /** A chunk's numbers, row by row, or null if all are 0. They are valid until the store is next used. */
    public int @Nullable [] chunk(long chunkKey) {
        int block = blocks.get(chunkKey);
        return block == NO_BLOCK ? null : store.values(block, false);
    }

    public int get(int x, int y) {
        int[] values = chunk(ChunkPos.keyContaining(x, y, 0));
        return values == null ? 0 : values[ChunkPos.cellIndex(x, y)];
    }

    public void set(int x, int y, int value) {
        chunkToChange(ChunkPos.keyContaining(x, y, 0))[ChunkPos.cellIndex(x, y)] = value;
    }

    private int[] chunkToChange(long chunkKey) {
        int block = blocks.get(chunkKey);
        if (block == NO_BLOCK) {
            block = store.newBlock();
            blocks.put(chunkKey, block);
        }
        return store.values(block, true);
    }

    /** A rectangle that is filled row by row. */
    public final class Region {
        private final int minX;
        private final int widthCells;
        private final int heightCells;
        private int x;
        private int y;
        private int missingCells;

        private Region(int minX, int minY, int widthCells, int heightCells) {
            this.minX = minX;
            this.widthCells = widthCells;
            this.heightCells = heightCells;
            x = minX;
            y = minY;
            missingCells = widthCells * heightCells;
        }

        /** Fills the next {@code count} cells. */
        public void add(int[] values, int count) {
            if (count > missingCells) {
                throw new TerraceException("it holds more than its " + size() + " cells");
            }
            missingCells -= count;
            for (int from = 0; from < count; ) {
                int toChunkEdge = ChunkPos.SIDE_CELLS - (x & (ChunkPos.SIDE_CELLS - 1));
                int length = Math.min(count - from, Math.min(toChunkEdge, minX + widthCells - x));
                if (Arrays.mismatch(values, from, from + length, zeros, 0, length) >= 0) {
                    int[] chunk = chunkToChange(ChunkPos.keyContaining(x, y, 0));
                    System.arraycopy(values, from, chunk, ChunkPos.cellIndex(x, y), length);
                }
                from += length;
                x += length;
                if (x == minX + widthCells) {
                    x = minX;
                    y++;
                }
            }
        }

        public void expectFull() {
            if (missingCells > 0) {
                throw new TerraceException(
                        "it holds only " + (widthCells * heightCells - missingCells) + " of its " + size() + " cells");
            }
        }

        /** The cell that comes next, for a message. */
        public String nextCell() {
            return x + "," + y;
        }

        private String size() {
            return widthCells + " x " + heightCells;
        }
    }
}
