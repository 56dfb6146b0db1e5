package dev.terrace.store.internal.stored;

import dev.terrace.store.internal.SavedNpc;
import java.util.UUID;

/** A row of the {@code npcs} table. Its state names the map as that was called when the row was written. */
record StoredNpc(String id, StoredPlayer state, int sizeCells) {
    static StoredNpc of(SavedNpc npc) {
        return new StoredNpc(npc.id().toString(), StoredPlayer.of(npc.state()), npc.sizeCells());
    }

    SavedNpc toNpc() {
        return new SavedNpc(UUID.fromString(id), state.toState(), sizeCells);
    }
}
