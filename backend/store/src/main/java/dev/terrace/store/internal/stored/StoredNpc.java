package dev.terrace.store.internal.stored;

import dev.terrace.store.internal.SavedNpc;
import dev.terrace.world.tile.Terrain;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** A row of the {@code npcs} table. Its state names the map as that was called when the row was written. */
record StoredNpc(String id, StoredPlayer state, int sizeCells, List<Terrain> terrains) {
    static StoredNpc of(SavedNpc npc) {
        return new StoredNpc(
                npc.id().toString(),
                StoredPlayer.of(npc.state()),
                npc.sizeCells(),
                npc.terrains().stream().sorted().toList());
    }

    SavedNpc toNpc() {
        return new SavedNpc(UUID.fromString(id), state.toState(), sizeCells, Set.copyOf(terrains));
    }
}
