package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.Write;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The saved NPCs of stored maps. */
record NpcRows(Database database) {
    /** Throws a {@link TerraceException} if one is damaged. */
    List<SavedNpc> of(String map) {
        return Table.NPCS.query(
                database,
                "WHERE map = " + SqlStore.MAP_ID + " ORDER BY id",
                row -> SqlStore.JSON
                        .read(
                                row.getString(3),
                                SavedNpc.class,
                                database.name() + ": NPC " + row.getString(2) + " of map " + map)
                        .on(map),
                map);
    }

    void put(long mapId, SavedNpc npc) {
        Table.NPCS.put(database, mapId, npc.id().toString(), SqlStore.JSON.write(npc));
    }

    void apply(long mapId, Write.Npc write) {
        if (write.npc() == null) {
            database.execute(
                    "DELETE FROM npcs WHERE map = ? AND id = ?",
                    mapId,
                    write.id().toString());
        } else {
            put(mapId, write.npc());
        }
    }

    /**
     * Puts a snapshot's NPCs on the staged map that will have this name. One that lives on in another map gets a new id.
     */
    void restore(long stagedId, String map, List<SavedNpc> npcs) {
        Set<String> taken = new HashSet<>(database.query(
                "SELECT id FROM npcs WHERE map IN (SELECT id FROM maps WHERE name != ?)",
                row -> row.getString(1),
                map));
        npcs.forEach(npc -> put(stagedId, taken.contains(npc.id().toString()) ? npc.copy() : npc));
    }
}
