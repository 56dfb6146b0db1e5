package dev.terrace.server.internal.map;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.EditExpander;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** The chunks that an edit needs. They are loaded and stay in memory, whatever the budget, until they are released. */
final class PinnedChunks {
    /** A chunk's address in the whole world. */
    record Place(RunningMap map, ChunkPos pos) {}

    private final ChunkTable table;
    private final List<Place> places;

    PinnedChunks(RunningMap map, Edit edit) {
        table = map.chunks();
        places = EditExpander.chunksOf(edit).stream()
                .map(pos -> new Place(map, pos))
                .toList();
        places.forEach(place -> table.pin(place.pos().key()));
    }

    List<Place> places() {
        return places;
    }

    /** Throws a {@link TerraceException} if one of them cannot be edited, so that waiting is of no use. */
    boolean areInMemory() {
        boolean all = true;
        for (Place place : places) {
            long key = place.pos().key();
            if (table.isDamaged(key)) {
                throw new TerraceException("chunk " + place.pos() + " is damaged, and is kept as it is");
            } else if (table.isUnreadable(key)) {
                throw new TerraceException("chunk " + place.pos() + " cannot be read, and is kept as it is");
            }
            all &= table.isInMemory(key);
        }
        return all;
    }

    /** Reads those that are missing on this thread. */
    void readNow(WorldStore store) {
        for (Place place : places) {
            long key = place.pos().key();
            if (!table.isInMemory(key) && !table.isUnreadable(key)) {
                table.readNow(store, place.pos());
            }
        }
    }

    void release() {
        places.forEach(place -> table.unpin(place.pos().key()));
    }
}
