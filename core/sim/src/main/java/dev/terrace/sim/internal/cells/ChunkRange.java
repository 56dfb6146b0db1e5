package dev.terrace.sim.internal.cells;

import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.function.LongConsumer;

/** A block of chunk addresses, inclusive at both ends. It is empty if a minimum exceeds its maximum. */
public record ChunkRange(int minX, int minY, int maxX, int maxY, int minZ, int maxZ) {
    public static final ChunkRange EMPTY = new ChunkRange(0, 0, -1, -1, 0, -1);

    /** The chunks within a distance of a box of cells, as far as the coordinate range goes. */
    public static ChunkRange around(CellBox box, int distanceCells, int minZ, int maxZ) {
        return new ChunkRange(
                Math.max((box.minX() - distanceCells) >> ChunkPos.SHIFT, ChunkPos.MIN),
                Math.max((box.minY() - distanceCells) >> ChunkPos.SHIFT, ChunkPos.MIN),
                Math.min((box.maxX() + distanceCells) >> ChunkPos.SHIFT, ChunkPos.MAX),
                Math.min((box.maxY() + distanceCells) >> ChunkPos.SHIFT, ChunkPos.MAX),
                minZ,
                maxZ);
    }

    /** The cells of the chunk with this key. */
    public static CellBox cellsOf(long key) {
        int left = ChunkPos.xOf(key) << ChunkPos.SHIFT;
        int top = ChunkPos.yOf(key) << ChunkPos.SHIFT;
        return new CellBox(left, top, left + ChunkPos.SIDE_CELLS - 1, top + ChunkPos.SIDE_CELLS - 1);
    }

    /** The cells that two boxes share. They must intersect. */
    public static CellBox overlap(CellBox a, CellBox b) {
        return new CellBox(
                Math.max(a.minX(), b.minX()),
                Math.max(a.minY(), b.minY()),
                Math.min(a.maxX(), b.maxX()),
                Math.min(a.maxY(), b.maxY()));
    }

    public long chunksPerLevel() {
        return (maxX - minX + 1L) * (maxY - minY + 1L);
    }

    public void forEachKey(LongConsumer visitor) {
        for (int z = minZ; z <= maxZ; z++) {
            for (int y = minY; y <= maxY; y++) {
                for (int x = minX; x <= maxX; x++) {
                    visitor.accept(ChunkPos.key(x, y, z));
                }
            }
        }
    }
}
