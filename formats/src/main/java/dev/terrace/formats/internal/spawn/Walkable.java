package dev.terrace.formats.internal.spawn;

import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of one level where a new player can stand, as one bit each. Only chunks that have some take memory. */
public final class Walkable {
    private static final int SIDE = ChunkPos.SIDE_CELLS;

    private final int z;
    private final Long2IntOpenHashMap firstRows = new Long2IntOpenHashMap();
    private final List<ChunkPos> chunks = new ArrayList<>();
    private final IntArrayList rows = new IntArrayList();

    public Walkable(int z) {
        this.z = z;
        firstRows.defaultReturnValue(BitRows.NONE);
    }

    /** Takes each chunk once. Of equally large areas, the one that begins in the earliest chunk wins. */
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

    boolean contains(int x, int y) {
        int first = firstRows.get(ChunkPos.keyContaining(x, y, z));
        return first != BitRows.NONE && (rows.getInt(first + (y & (SIDE - 1))) >>> (x & (SIDE - 1)) & 1) != 0;
    }

    /** A cell well inside the largest connected area, or null if there is no area. */
    @Nullable
    CellPos heartOfLargestArea() {
        if (chunks.isEmpty()) {
            return null;
        }
        BitRows layout = new BitRows(chunks, firstRows);
        return Areas.heart(layout, Areas.largest(layout, rows.toIntArray()));
    }
}
