package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** The chunks that an edit needs. They are loaded and stay in memory, whatever the budget, until they are released. */
final class PinnedChunks {
    private final ChunkTable table;
    private final List<ChunkPos> positions;

    PinnedChunks(ChunkTable table, Edit edit) {
        this.table = table;
        positions = List.copyOf(EditExpander.chunksOf(edit));
        positions.forEach(pos -> table.pin(pos.key()));
    }

    List<ChunkPos> positions() {
        return positions;
    }

    /** Throws a {@link TerraceException} if one of them cannot be edited, so that waiting is of no use. */
    boolean areInMemory() {
        boolean all = true;
        for (ChunkPos pos : positions) {
            long key = pos.key();
            if (table.isDamaged(key)) {
                throw new TerraceException("chunk " + pos + " is damaged, and is kept as it is");
            } else if (table.isUnreadable(key)) {
                throw new TerraceException("chunk " + pos + " cannot be read, and is kept as it is");
            }
            all &= table.isInMemory(key);
        }
        return all;
    }

    /** Reads those that are missing on this thread. */
    void readNow(WorldStore store) {
        for (ChunkPos pos : positions) {
            long key = pos.key();
            if (!table.isInMemory(key) && !table.isUnreadable(key)) {
                table.readNow(store, pos);
            }
        }
    }

    void release() {
        positions.forEach(pos -> table.unpin(pos.key()));
    }
}
