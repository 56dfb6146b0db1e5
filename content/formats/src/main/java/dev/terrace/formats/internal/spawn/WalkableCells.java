package dev.terrace.formats.internal.spawn;

import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The cells of one level where a new player can stand, as one bit each. Only chunks that have some take memory. */
public final class WalkableCells {
    private static final int SIDE = ChunkPos.SIDE_CELLS;

    private final int z;
    private final Long2IntOpenHashMap firstRows = new Long2IntOpenHashMap();
    private final List<ChunkPos> chunks = new ArrayList<>();
    private final IntArrayList rows = new IntArrayList();

    public WalkableCells(int z) {
        this.z = z;
        firstRows.defaultReturnValue(BitRows.NONE);
    }

    /**
     * Adds the walkable cells of a chunk, which must be added only once. The order matters: of equally large areas, the
     * one that begins in the earliest chunk is chosen.
     */
    public void add(ChunkPos pos, ChunkTraits traits) {
        int[] bits = new int[SIDE];
        int any = 0;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int bit = CellFlags.isWalkable(traits.flags(cell), CellFlags.LAND) ? 1 << (cell % SIDE) : 0;
            bits[cell / SIDE] |= bit;
            any |= bit;
        }
        if (any != 0) {
            firstRows.put(pos.key(), rows.size());
            chunks.add(pos);
            rows.addElements(rows.size(), bits);
        }
    }

    /** Removes the cells of a box for which {@code blocked} is true. */
    public void removeIf(CellBox box, Predicate<CellPos> blocked) {
        ChunkPos first = ChunkPos.containing(box.minX(), box.minY(), z);
        ChunkPos last = ChunkPos.containing(box.maxX(), box.maxY(), z);
        if ((last.x() - first.x() + 1L) * (last.y() - first.y() + 1L) > chunks.size()) {
            chunks.forEach(pos -> removeIf(pos, box, blocked));
            return;
        }
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                removeIf(new ChunkPos(x, y, z), box, blocked);
            }
        }
    }

    private void removeIf(ChunkPos pos, CellBox box, Predicate<CellPos> blocked) {
        int firstRow = firstRows.get(pos.key());
        for (int y = Math.max(box.minY(), pos.minCellY()); y <= Math.min(box.maxY(), pos.minCellY() + SIDE - 1); y++) {
            for (int x = Math.max(box.minX(), pos.minCellX());
                    x <= Math.min(box.maxX(), pos.minCellX() + SIDE - 1);
                    x++) {
                if (contains(x, y) && blocked.test(new CellPos(x, y, z))) {
                    int row = firstRow + (y & (SIDE - 1));
                    rows.set(row, rows.getInt(row) & ~(1 << (x & (SIDE - 1))));
                }
            }
        }
    }

    boolean contains(int x, int y) {
        int first = firstRows.get(ChunkPos.keyContaining(x, y, z));
        return first != BitRows.NONE && (rows.getInt(first + (y & (SIDE - 1))) >>> (x & (SIDE - 1)) & 1) != 0;
    }

    /** A cell well inside the largest connected area, or null if there is no area. */
    @Nullable
    CellPos middleOfLargestArea() {
        if (rows.intStream().allMatch(bits -> bits == 0)) {
            return null;
        }
        BitRows layout = new BitRows(chunks, firstRows);
        return ConnectedAreas.middleOf(layout, ConnectedAreas.largest(layout, rows.toIntArray()));
    }
}
